#include "game/creatures/creature.hpp"
#include "game/observable_hash.hpp"
#include "hall.hpp"
#include "support/soak.hpp"

namespace pushdown::in_hall::fixtures_test {
namespace {

Yard gated(Properties timing = {}, double at = 100) {
    Yard yard = hall();
    yard.give("all");
    timing.emplace("target", yard.add("door", Box{200, 16, 216, ground}));
    yard.add("switch", Vec2{at, ground}, timing);
    return yard;
}

TEST_CASE("a door stops the hero and shots until its switch is touched") {
    Yard yard = gated({}, 8);
    yard.hold({right}, 120).hold_until({shoot}, "shot_end"_sound);
    CHECK(yard.world.hero.mover.box().right == 200);
    yard.hold_until({left}, "switch"_sound).hold({right}, 150);
    CHECK(yard.feet().x > 216);
}

TEST_CASE("a switch answers to a shot, a slash and a kick, from out of touch") {
    const auto opens = [](Yard& yard, Buttons buttons) {
        yard.hold_until(buttons, "switch"_sound);
        CHECK_FALSE(yard.world.hero.mover.box().overlaps(yard.fixture(1).box));
        CHECK(yard.state() == "Opening");
    };
    Yard shot = gated();
    opens(shot, {shoot});
    CHECK(shot.world.shots.empty());
    Yard slashed = gated({}, 50);
    opens(slashed, {slash});
    Yard kicked = gated();
    kicked.hold({right}, 12);
    opens(kicked, {right, down});
}

TEST_CASE("a guarded switch answers only to a slash, or to a shot that one has returned") {
    const Properties guarded{{"guarded", true}};
    Yard yard = gated(guarded);
    CHECK(yard.hold({shoot}).wait(20).world.shots.empty());
    CHECK(yard.hold({right}, 12).hold({right, down}, 30).hold({right}, 60).state(1) == "Off");

    Yard slashed = gated(guarded, 50);
    CHECK(slashed.hold_until({slash}, "switch"_sound).state(1) == "On");

    Yard parried = gated(guarded, 100);
    const Vec2 spark = parried.feet() + Vec2{24, -14};
    parried.world.shots.push_back({ShotKind::spark, spark, spark, {-2, 0}, 100});
    CHECK(parried.hold({slash}).hold_until({}, "switch"_sound).count("parry"_sound) == 1);
}

TEST_CASE("a timed door shuts, can be opened again, and never shuts behind the hero") {
    Yard yard = gated({{"seconds", 2.0}});
    yard.hold({shoot}).hold_until({}, "switch"_sound);
    CHECK(yard.wait(119).state() == "Open");
    CHECK(yard.wait(30).state() == "Shut");
    CHECK(yard.state(1) == "Off");
    CHECK(yard.count("switch_tick"_sound) > 3);
    CHECK(yard.hold({right}, 110).wait(300).feet().x > 216);
    CHECK(yard.state() == "Open");
    CHECK(yard.die().state() == "Open");
}

TEST_CASE("a door that is opened for good stays open through a death, and a timed one does not") {
    Yard yard = gated();
    yard.hold_until({shoot}, "switch"_sound);
    CHECK(yard.die().state() == "Open");
    CHECK(yard.state(1) == "On");
    Yard timed = gated({{"seconds", 60.0}});
    timed.hold_until({shoot}, "switch"_sound);
    CHECK(timed.die().state() == "Shut");
    CHECK(timed.state(1) == "Off");
}

TEST_CASE("a door does not shut on a creature") {
    Yard yard = gated({{"seconds", 0.5}});
    yard.hold_until({shoot}, "switch"_sound).wait();
    World opened = yard.world;
    yard.real("turret.sight") = 0;
    yard.place("turret", {12, 10}).world.fixtures = opened.fixtures;
    yard.world.clock = opened.clock;
    yard.world.creatures[0].mover.feet = {208, ground};
    CHECK(yard.wait(200).fixture().tile == Tile::air);
}

TEST_CASE("a chase waits for its trip zone, hurts, and is ready again after a death") {
    Yard yard = hall();
    const Box wall{-40, 16, 0, ground};
    const ObjectId lift = yard.add_lift(wall, {320, 0}, {{"spiked", true}, {"once", true}});
    yard.add("switch", Box{60, 16, 80, ground}, {{"target", lift}});
    for (int run = 0; run < 2; ++run) {
        CHECK(yard.hold({shoot}).wait(100).fixture().box == wall);
        yard.hold({right}, 30).hold_until({}, "hurt"_sound);
        CHECK(yard.fixture().box.right < 120);
        yard.hold_until({}, "respawn"_sound).world.hero.health = 5;
        CHECK(yard.state() == "Waiting");
    }
}

TEST_CASE("a lift that is switched on for good runs on after a death, and a timed one goes home") {
    for (const double seconds : {0.0, 1.0}) {
        Yard yard = hall();
        const ObjectId lift = yard.add_lift(deck, {64, 0});
        yard.add("switch", Vec2{100, ground}, {{"target", lift}, {"seconds", seconds}});
        CHECK(yard.wait(60).state() == "Waiting");
        yard.hold({shoot}).hold_until({}, [&] { return yard.state() == "Turning"; });
        CHECK((yard.wait(600).state() == "Waiting") == (seconds > 0));
        CHECK((yard.die().wait(60).state() == "Waiting") == (seconds > 0));
    }
}

TEST_CASE("a crumbling block shakes, falls, and comes back only when there is room") {
    Yard yard = hall();
    yard.add("crumble", Box{64, 160, 96, ground});
    CHECK(yard.hold({right}, 60).state() == "Whole");
    yard.drop_from({80, 150}).hold_until({}, "crack"_sound).wait(yard.whole("crumble.shake") - 1);
    CHECK(yard.feet().y == 160);
    CHECK(yard.wait(400).feet().y == ground);
    CHECK(yard.state() == "Fallen");
    CHECK(yard.hold({right}, 30).state() == "Whole");
}

TEST_CASE("a crusher winds up, goes as far as the wall in any direction, and hurts") {
    const Box home{144, 80, 176, 112};
    for (const auto& [name, way] : {std::pair{"down", Vec2{0, 64}},
                                    {"up", {0, -64}},
                                    {"left", {-144, 0}},
                                    {"right", {144, 0}}}) {
        Yard yard = hall();
        yard.add("crusher", home, {{"direction", std::string{name}}});
        start_at(yard, {160, ground}).hold_until({}, "crusher_wind_up"_sound);
        CHECK(yard.wait(yard.whole("crusher.wind_up") - 1).fixture().box == home);
        CHECK(yard.hold_until({}, "crusher"_sound).fixture().box == home + way);
        CHECK(yard.hearts_lost() == (way.y > 0 ? 1 : 0));
        CHECK_FALSE(yard.in_wall());
    }
}

TEST_CASE("a conveyor carries at its speed, as far as a door, and a switch turns it round") {
    Yard yard = hall();
    const ObjectId belt = yard.add("conveyor", Box{64, 160, 300, ground}, {{"speed", -60.0}});
    yard.add("door", Box{80, 100, 96, 160});
    yard.add("switch", Vec2{250, 160}, {{"target", belt}});
    CHECK(start_at(yard, {200, 160}).wait(30).feet().x == 170);
    CHECK(yard.wait(200).world.hero.mover.box().left == 96);
    CHECK(yard.hearts_lost() == 0);
    const double x = yard.hold_until({shoot}, "switch"_sound).feet().x;
    CHECK(yard.wait(30).feet().x == x + 30);
}

TEST_CASE("both hashes cover fixtures") {
    Yard yard = clockwork();
    World moved = yard.world;
    moved.fixtures[0].box = deck + Vec2{1, 0};
    CHECK(hash(moved) != hash(yard.world));
    CHECK(observable_hash(moved) != observable_hash(yard.world));
}

TEST_CASE("random play among every kind of terrain breaks no rule") {
    Yard yard = obstacle_course();
    CHECK(soak(yard.give("all").level, yard.tuning, 1, {10'000}).size() > 50);
}

}  // namespace
}  // namespace pushdown::in_hall::fixtures_test
