#include <doctest/doctest.h>

#include <random>

#include "attempt/attempt.hpp"
#include "attempt/replay.hpp"
#include "attempt/simulation.hpp"
#include "formats/shipped.hpp"
#include "formats/tuning_file.hpp"
#include "game/hero/tuning.hpp"
#include "game/observable_hash.hpp"

namespace pushdown::rewind_test {
namespace {

constexpr int floor_row = 12;
constexpr double ground = floor_row * tile_size;

Tuning shipped() {
    return read_tuning(PUSHDOWN_SOURCE_DIR "/assets/tuning.toml");
}

Tuning with_higher_jump() {
    Tuning tuning = shipped();
    const Dial speed = dials(tuning).at(*dial_named("jump.speed"));
    speed.set(speed.get() * 1.5);
    return tuning;
}

Grid floor_of(int columns) {
    Grid grid{columns, floor_row + 1};
    for (int column = 0; column < columns; ++column) grid.add({column, floor_row}, Tile::solid);
    return grid;
}

/// Flat, with no exit, and with every species but the boss in turn.
Level field(int creatures, int columns = 200) {
    std::vector<Placement> placed{{"start", {40, ground}}};
    std::vector<std::string> kinds;
    for (const Species* species : all_species())
        if (!species->boss) kinds.emplace_back(species->name);
    for (int index = 0; index < creatures; ++index)
        placed.push_back({kinds[index % kinds.size()],
                          {100 + (columns * tile_size - 120.0) * index / creatures, ground}});
    return {floor_of(columns), placed};
}

/// An attempt, and the hash that it had after each tick.
struct Played {
    explicit Played(Level level = field(20)) : attempt("field", std::move(level), shipped()) {}

    void play(int ticks, Rules rules = {}) {
        hashes.resize(attempt.world().tick.count + 1);
        hashes.back() = hash(attempt.world());
        for (Buttons held; ticks > 0; --ticks) {
            if (random() % 8 == 0) held = Buttons::from_bits(static_cast<unsigned>(random()));
            attempt.step(held, rules);
            hashes.push_back(attempt.world().tick.every(stride) ? hash(attempt.world())
                                                                : WorldHash{});
        }
    }

    void check_seeks(int count = 60) {
        const int first = attempt.first().count;
        for (; count > 0; --count) {
            int tick = first + static_cast<int>(random() % (hashes.size() - first));
            tick -= tick % stride.count;
            if (tick < first) tick += stride.count;
            attempt.seek({tick});
            REQUIRE(attempt.world().tick.count == tick);
            REQUIRE(hash(attempt.world()) == hashes[tick]);
            const Tracks& tracks = attempt.tracks();
            const auto mark = tracks.between(MachineId::body, {tick}, {tick}).back();
            REQUIRE(tracks.text(mark.top()) == attempt.world().hero.body.name());
            REQUIRE(mark.depth == attempt.world().hero.body.size());
        }
    }

    Attempt attempt;
    Ticks stride{1};  ///< Between the ticks that are hashed, which is slower than playing them.
    std::vector<WorldHash> hashes;
    std::minstd_rand random{7};  // NOLINT: seeded, so that a failure repeats.
};

/// Even where the assets hold another tuning.
bool replays_true(const Attempt& attempt) {
    Replay replay{parse_script(format_script(attempt.recording()), "saved"), "saved"};
    Tuning elsewhere = shipped();
    elsewhere.get<RunTuning>().speed.value /= 2;
    ++elsewhere.get<HurtTuning>().health.value;
    Simulation game{attempt.level(), elsewhere};
    while (replay.play(game))
        if (replay.compare(game.world())) return false;
    return hash(game.world()) == hash(attempt.world());
}

TEST_CASE("seeking gives the world as it was, and keeps the future") {
    Played played;
    played.play(700);
    played.play(300, {Damage::off});
    played.play(500);
    played.check_seeks();
    CHECK(played.attempt.last() == Ticks{1500});

    played.attempt.seek({-5});
    CHECK(hash(played.attempt.world()) == played.hashes.front());
    played.attempt.seek({9999});
    CHECK(hash(played.attempt.world()) == played.hashes.back());
}

TEST_CASE("rewinding and replaying the same buttons gives the same hash") {
    Played played;
    played.play(1000);
    Attempt& attempt = played.attempt;
    const Script before = attempt.recording();
    attempt.seek({333});
    SUBCASE("over the old future") {}
    SUBCASE("with that future forgotten") {
        attempt.forget_future();
        CHECK(attempt.last() == Ticks{333});
    }
    for (const Buttons buttons : std::span{before.buttons}.subspan(333)) attempt.step(buttons);
    CHECK(hash(attempt.world()) == played.hashes.back());
    CHECK(attempt.recording() == before);
}

TEST_CASE("playing on from the past leaves a recording of the new future only") {
    Played played;
    played.play(500);
    played.play(500, {Damage::off});
    played.attempt.seek({410});
    played.play(200);
    CHECK(played.attempt.last() == Ticks{610});
    CHECK(replays_true(played.attempt));
    played.check_seeks();
    CHECK(replays_true(played.attempt));
}

TEST_CASE("history and its recording keep the tuning that they were played with") {
    Played played;
    Attempt& attempt = played.attempt;
    played.play(450);
    attempt.retune(with_higher_jump());
    played.play(450);
    CHECK(attempt.recording().turns_after({1}, {900}).size() == 1);
    CHECK(replays_true(attempt));
    played.check_seeks();

    SUBCASE("and going back before the change undoes it") {
        attempt.seek({200});
        attempt.retune(shipped());
        played.play(400);
        CHECK(attempt.recording().turns_after({1}, {900}).empty());
        CHECK(replays_true(attempt));
        played.check_seeks();
    }
    SUBCASE("and a change before the first tick gives the hero's health too") {
        Tuning hardy = with_higher_jump();
        hardy.get<HurtTuning>().health.value += 3;
        attempt.seek({});
        attempt.retune(hardy);
        attempt.step({});
        CHECK(attempt.world().hero.health == hardy.get<HurtTuning>().health.value);
        played.play(100);
        CHECK(replays_true(attempt));
    }
}

TEST_CASE("the path ahead bends with the tuning, and play then follows it") {
    Attempt attempt{"field", field(0), shipped()};
    for (int tick = 0; tick < 90; ++tick) attempt.step({Button::right, Button::jump});
    attempt.seek({});
    const auto before = attempt.path_ahead({60}, Attempt::Under::present_tuning);
    attempt.retune(with_higher_jump());
    const auto after = attempt.path_ahead({60}, Attempt::Under::present_tuning);

    REQUIRE(after.size() == 60);
    CHECK(std::ranges::min(after, {}, &Vec2::y).y < std::ranges::min(before, {}, &Vec2::y).y);
    CHECK(attempt.path_ahead({60}, Attempt::Under::history) == before);
    for (const Vec2 feet : after) {
        attempt.step(*attempt.buttons_after(attempt.world().tick));
        REQUIRE(attempt.world().hero.mover.feet == feet);
    }
    CHECK(attempt.last() == Ticks{60});
    CHECK(attempt.script().buttons.size() == 90);
}

TEST_CASE("a changed level keeps the hero's place where it can") {
    const std::vector<Placement> things{
        {"start", {40, ground}}, {"parcel", {60, ground}}, {"checkpoint", {80, ground}}};
    Attempt attempt{"field", {floor_of(60), things}, shipped()};
    while (attempt.world().hero.mover.feet.x < 400) attempt.step({Button::right});
    const World before = attempt.world();
    const Vec2 feet = before.hero.mover.feet;

    SUBCASE("an unchanged level keeps its history") {
        attempt.replace_level({floor_of(60), things});
        CHECK(attempt.first() == Ticks{});
        CHECK(!attempt.edited_after());
    }
    SUBCASE("what was collected follows its thing to a new number") {
        auto more = things;
        more.push_back({"spring", {10, ground}});
        more.push_back({"walker", {800, ground}});
        attempt.replace_level({floor_of(60), more});
        CHECK(attempt.world().hero.mover.feet == feet);
        CHECK(attempt.world().parcels == attempt.level().parcels);
        CHECK(attempt.world().checkpoint == ThingId{2});
        CHECK(attempt.edited_after() == before.tick);

        for (int tick = 0; tick < 300; ++tick) attempt.step({});
        attempt.seek({});
        CHECK(attempt.world().tick == before.tick);
        CHECK(attempt.world().creatures.size() == 1);
    }
    SUBCASE("a new block lifts the hero") {
        Grid grid = floor_of(60);
        for (const int by : {-1, 0, 1})
            grid.add({cell_of(feet.x) + by, floor_row - 1}, Tile::solid);
        attempt.replace_level({grid, things});
        CHECK(attempt.world().hero.mover.feet == feet - Vec2{0, tile_size});
    }
    SUBCASE("a map that no longer reaches there gives the start") {
        attempt.replace_level({floor_of(10), things});
        CHECK(attempt.world().hero.mover.feet == attempt.level().start);
    }
}

/// With a lift, a crusher, and a door that has a timed switch, moved `by`.
Level works(double by = 0) {
    const auto drawn = [](std::uint32_t id, double left, double top) {
        return Form{.id = ObjectId{id}, .bounds = {left, top, left + 32, top + 32}};
    };
    const std::vector<Placement> placed{
        {"start", {40, ground}},
        {"switch", {20, ground}, "", {{"target", ObjectId{3}}, {"seconds", 1.0}}},
        {"lift", {}, "", {{"path", ObjectId{9}}}, drawn(1, 60, ground - 32)},
        {"crusher", {}, "", {}, drawn(2, 120 + by, ground - 90)},
        {"door", {}, "", {}, drawn(3, 200, ground - 32)}};
    return {floor_of(20), placed, {{ObjectId{9}, {.points = {{}, {50, -30}}}}}};
}

TEST_CASE("fixtures rewind, and their tracks with them") {
    Played played{works()};
    played.play(3000);
    played.check_seeks();
    const World& world = played.attempt.world();
    const Tracks& tracks = played.attempt.tracks();
    for (std::uint32_t id = 0; const FixtureData& fixture : world.fixtures) {
        const auto marks =
            tracks.between(machine_of(FixtureId{id++}, world), world.tick, world.tick);
        CHECK(tracks.text(marks.back().top()) == fixture.machine.name());
    }
}

TEST_CASE("an edit leaves the other fixtures as they were, and the edited one in step") {
    Attempt edited{"works", works(), shipped()};
    Attempt untouched{"works", works(16), shipped()};
    for (int tick = 0; tick < 300; ++tick) {
        if (tick == 290) edited.replace_level(works(16));
        for (Attempt* attempt : {&edited, &untouched})
            attempt->step(tick > 240 && tick < 270 ? Buttons{Button::left} : Buttons{});
    }
    CHECK(edited.world().fixtures.back().machine.name() == "Open");
    CHECK(observable_hash(edited.world()) == observable_hash(untouched.world()));
}

TEST_CASE("long play keeps the last ten minutes in a few MiB") {
    Played played{field(100, 40)};
    played.stride = {97};
    played.play(30 * 60 * ticks_per_second);
    CHECK(played.attempt.first() > Ticks{});
    CHECK(played.attempt.last() - played.attempt.first() >= Keyframes::always_kept);
    CHECK(played.attempt.history_bytes() < std::size_t{6} << 20);
    played.check_seeks(20);
}

TEST_CASE("a crowd's keyframes hold only what has changed, so none is left out") {
    const Level level = field(2000, 30);
    World world = begin(level, shipped());
    world.journal.clear();
    Keyframes keyframes{world};
    for (int frame = 0; frame < 100; ++frame) {
        world.tick = world.tick + Keyframes::interval;
        for (CreatureData& creature : world.creatures) creature.health = frame + 1;
        keyframes.add(world);
    }
    CHECK(keyframes.first() == Ticks{});
    CHECK(keyframes.bytes() < sizeof(CreatureData) * 2000 * 100 / 10);

    keyframes.approach(world, {6000});
    CHECK(world.tick == Ticks{6000});
    CHECK(world.creatures.back().health == world.tick.count / Keyframes::interval.count);
}

}  // namespace
}  // namespace pushdown::rewind_test
