#include "attempt/simulation.hpp"
#include "formats/link.hpp"
#include "game/creatures/traits.hpp"
#include "support/scene.hpp"
#include "verify/shipped.hpp"
#include "view/camera.hpp"

namespace pushdown::stages_test {
namespace {

void check_run(const std::string& name, const PinnedRun& run) {
    INFO(to_text(run.file(name)), ": if the game was meant to change, run ./run verify --update");
    Replay replay = Replay::read(run.file(name));
    Simulation game{load_map(shipped_assets(), name).level, shipped_tuning()};
    const World& world = game.world();
    while (replay.play(game))
        if (const auto difference = replay.compare(world)) FAIL(*difference);

    CHECK(replay.level(shipped_assets()) == name);
    CHECK(replay.script().rules == Rules{});
    CHECK(replay.script().version == Script::newest_version);
    CHECK(replay.script().tunes.empty());
    CHECK(replay.script().switches.empty());
    CHECK(replay.script().checks.back().tick == world.tick);
    CHECK(format_link(replay.script()).size() < 2000);
    CHECK(world.cleared);
    CHECK(world.score.hits_taken == 0);
    if (run.goal.all_parcels) CHECK(world.parcels == game.level().parcels);
}

TEST_CASE("each stage's recordings clear it unhurt with no assists, and one takes every parcel") {
    for (const Stage& stage : shipped_assets().stages)
        for (const PinnedRun& run : {parcel_run, main_run}) check_run(stage.name, run);
}

TEST_CASE("the tuning and the stages are those that the program takes for the shipped ones") {
    INFO("if they were meant to change, run ./run verify --update");
    CHECK(turns_beyond(shipped_turns(), shipped_tuning()).empty());
    CHECK(shipped_assets().fingerprints() == shipped_fingerprints());
}

TEST_CASE("the title plays the first stage's recording") {
    CHECK(read_script(shipped_assets().attract()) ==
          shipped_replay(shipped_assets().stages.front().name).script());
}

TEST_CASE("the stages load without a warning, and nothing hurts a hero who waits at a checkpoint") {
    for (const Stage& stage : shipped_assets().stages) {
        const std::string& name = stage.name;
        Map map = read_map(shipped_assets().level(name));
        CHECK(map.warnings.empty());
        Scene scene{"@"};
        scene.level = std::move(map.level);
        for (const Thing& thing : scene.level.things) {
            if (!thing.is(things::checkpoint)) continue;
            INFO(name, ", column ", cell_of(thing.feet.x));
            scene.level.start = thing.feet;
            scene.world = begin(scene.level, scene.tuning);
            CHECK(scene.wait(20 * ticks_per_second).hearts_lost() == 0);
        }
    }
}

bool walkers_huddle_near_hero(const World& world) {
    const Box near = world.hero.mover.box().grown(screen_size.x * 2.0 / 3);
    std::vector<Box> middles;
    for (const CreatureData& each : world.creatures) {
        const Box middle = each.mover.box().grown(-6);
        if (!near.overlaps(middle) || !each.alive() || each.species().name != "walker") continue;
        if (std::ranges::any_of(middles, [&](const Box& other) { return other.overlaps(middle); }))
            return true;
        middles.push_back(middle);
    }
    return false;
}

TEST_CASE("in no stage's recording do two walkers look like one for half a second") {
    for (const Stage& stage : shipped_assets().stages) {
        Replay replay = shipped_replay(stage.name);
        Simulation game{load_map(shipped_assets(), stage.name).level, shipped_tuning()};
        int longest = 0;
        for (int ticks = 0; replay.play(game); longest = std::max(longest, ticks))
            ticks = walkers_huddle_near_hero(game.world()) ? ticks + 1 : 0;
        CHECK_MESSAGE(longest < ticks_per_second / 2, stage.name);
    }
}

TEST_CASE("however high the hero climbs, the camera keeps the rival above the stacks") {
    Scene scene{"@"};
    scene.level = load_map(shipped_assets(), "rival").level;
    scene.world = begin(scene.level, scene.tuning);
    const CreatureData& rival = scene.creature();
    scene.hold_until({right}, [&] { return traits_of(rival).health_bar && rival.mover.grounded; });
    Camera camera;
    camera.cut({scene.world, scene.level, scene.tuning});
    scene.world.hero.mover.feet.y -= 7 * tile_size;
    scene.world.journal.clear();
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick)
        camera.follow({scene.world, scene.level, scene.tuning});
    CHECK(rival.mover.feet.y - camera.corner().y < screen_size.y - 2.5 * tile_size);
}

TEST_CASE("a hero who waits by the sign in the foundry's garden sees a whole hunt") {
    Scene scene{"@"};
    scene.level = load_map(shipped_assets(), "foundry").level;
    const auto& things = scene.level.things;
    const auto sign = std::ranges::find_if(
        things, [](const Thing& thing) { return thing.text.find("hunter") != std::string::npos; });
    REQUIRE(sign != things.end());
    scene.level.start = sign->feet;
    scene.world = begin(scene.level, scene.tuning);
    Camera camera;
    camera.cut({scene.world, scene.level, scene.tuning});
    const Box screen = Box{0, 0, screen_size.x, screen_size.y} + camera.corner();

    std::string seen;
    while (scene.wait().world.tick.seconds() < 20) {
        for (const StateChange& change : scene.world.journal.changes) {
            if (change.machine == "hunter" && change.transition.op == fsm::Op::push &&
                screen.overlaps(
                    scene.creature(static_cast<std::size_t>(*change.creature)).mover.box()))
                seen.append(change.transition.to) += ' ';
        }
    }
    INFO(seen);
    CHECK(seen.starts_with("Hunt Search Approach Attack WindUp "));
    CHECK(seen.find("PickUp Eat") != std::string::npos);
}

}  // namespace
}  // namespace pushdown::stages_test
