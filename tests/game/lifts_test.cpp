#include "game/creatures/creature.hpp"
#include "hall.hpp"

namespace pushdown::in_hall::lifts_test {
namespace {

TEST_CASE("a rider neither slides off a lift nor sinks into it, and never lands on it again") {
    for (const Vec2 way : {Vec2{150, 0}, {0, 60}, {0, -50}, {131, 47}, {-53, -41}})
        for (const double speed : {7.0, 50.0, 333.0, 600.0})
            for (const bool one_way : {false, true}) {
                Yard yard = riding(way, {{"speed", speed}, {"one_way", one_way}});
                for (int tick = 0; tick < 200; ++tick) {
                    REQUIRE(yard.wait().stack() == "Stand");
                    REQUIRE(yard.feet() ==
                            Vec2{yard.fixture().box.left + 24, yard.fixture().box.top});
                }
                CHECK(yard.count("land"_sound) == 0);
                CHECK(yard.fixture().moved_at > Ticks{});
            }
}

TEST_CASE("a lift goes at its speed, there and back along a polyline and round a polygon") {
    Yard yard = hall();
    yard.add_lift(deck, {120, 0}, {{"speed", 60.0}});
    yard.add("lift", deck,
             {{"speed", 60.0}, {"path", yard.path({{0, 0}, {30, 0}, {30, 40}}, true)}});
    const int rest = yard.whole("lift.rest");
    CHECK(yard.wait(rest + 120).fixture().box == deck + Vec2{120, 0});
    CHECK(yard.wait(rest + 120).fixture().box == deck);
    yard.die().wait(120);
    CHECK(yard.fixture(1).box == deck);
    CHECK(yard.wait(50).fixture(1).box != deck);
}

TEST_CASE("lifts that share a polygon each start from their own place on it") {
    const Form square{.points = {{0, 0}, {100, 0}, {100, 100}, {0, 100}}, .is_closed = true};
    const Rail rail = Rail::along(square, Box::around({100, 60}, {32, 8}));
    CHECK(rail.length() == 400);
    CHECK(rail.at(0.1) == Vec2{0, 40});
    CHECK(Rail::along({.points = {{0, 0}, {100, 60}}}, Box::around({100, 60}, {32, 8})).at(1) ==
          Vec2{-100, -60});
}

TEST_CASE("a jump works on every tick of a lift that is going down, and at its full height") {
    const double plain = hall(20, '.').rise({jump});
    for (int wait = 1; wait < 12; ++wait) {
        Yard yard = riding({0, 60}, {{"speed", 300.0}}, hall(20, '.'));
        yard.hold_until({}, [&] { return yard.state() == "Outward"; }).wait(wait);
        CHECK(yard.rise({jump}) == doctest::Approx(plain));
    }
}

TEST_CASE("a jump keeps a lift's momentum") {
    Yard across = riding({200, 0}, {{"speed", 90.0}});
    across.wait(across.whole("lift.rest") + 5).hold({jump}).hold_until({jump}, "Stand");
    CHECK(magnitude(across.feet().x - across.fixture().box.centre().x) < 1);

    Yard rising = hall();
    rising.add_lift({0, 170, 48, 176}, {0, -60}, {{"speed", 60.0}});
    rising.wait(rising.whole("lift.rest") + 5);
    CHECK(rising.rise({jump}) > hall().rise({jump}) + 10);
}

TEST_CASE("a creature that is knocked into the air keeps a lift's momentum, until it lands") {
    const auto kicked_on = [](Vec2 way) {
        Yard yard = hall(60, '.');
        yard.real("roller.sight") = yard.real("roller.speed") = 0;
        yard.add_lift({200, 96, 248, 112}, way, {{"speed", 90.0}, {"once", true}});
        yard.place("roller", {13, 5});
        yard.wait(yard.whole("lift.rest") + 5);
        Creature{{yard.world, yard.level, yard.tuning}, yard.world.creatures[0]}.launch(3);
        return yard;
    };
    const auto place_on_lift = [](const Yard& yard) {
        return yard.creature().mover.feet.x - yard.fixture().box.left;
    };
    Yard across = kicked_on({120, 0});
    const double place = place_on_lift(across);
    across.hold_until({}, [&] { return across.creature().mover.grounded; });
    CHECK(magnitude(place_on_lift(across) - place) < 2);
    CHECK(across.wait(200).creature().momentum == Vec2{});
    CHECK(kicked_on({0, -60}).creature().mover.velocity.y == -4.5);
}

TEST_CASE("a one-way lift is jumped up through, and dropped down through as it sinks") {
    Yard yard = hall();
    yard.add_lift({0, 140, 48, 148}, {0, -30}, {{"one_way", true}, {"speed", 100.0}});
    yard.hold({jump}).hold_until({jump}, "Stand");
    CHECK(yard.feet().y == yard.fixture().box.top);
    yard.hold_until({down}, [&] { return yard.state() == "Homeward"; }).hold({down}, 2);
    CHECK(yard.hold({down, jump}).hold_until({}, "Stand").feet().y == ground);
}

TEST_CASE("a lift carries creatures and meat, and they can be shot far from home") {
    Yard yard{"..............................................",  //
              "....t+........................................",  //
              ".@............................................",  //
              "##############################################"};
    yard.real("turret.sight") = 0;
    yard.add_lift({56, 32, 104, 40}, {400, 0}, {{"speed", 200.0}, {"once", true}});
    yard.hold_until({}, [&] { return yard.state() == "Arrived"; });
    CHECK(yard.creature().mover.feet == Vec2{472, 32});
    CHECK(yard.world.meat.at(0) == Vec2{488, 32});
    yard.drop_from({420, 48}).wait().hold({shoot}).hold_until({}, "hit"_sound);
}

TEST_CASE("a lift pushes a hero who is in its way") {
    Yard yard = hall();
    yard.add_lift({100, 140, 132, ground}, {100, 0});
    start_at(yard, {150, ground}).hold_until({}, [&] { return yard.state() == "Turning"; });
    CHECK(yard.world.hero.mover.box().left == yard.fixture().box.right);
    CHECK(yard.hearts_lost() == 0);
}

TEST_CASE("a rider ducks under a ceiling, and cannot stand up into it") {
    Yard yard = riding({0, -62});
    for (int tick = 0; tick < 300; ++tick) {
        yard.hold(tick % 7 < 3 ? Buttons{down} : Buttons{});
        REQUIRE_FALSE(yard.in_wall());
        REQUIRE(yard.feet().y == yard.fixture().box.top);
        if (yard.state() == "Turning") CHECK(yard.world.hero.crouches());
    }
    CHECK(yard.hearts_lost() == 0);
}

TEST_CASE("a rider who ducks and stands stays on a lift, whichever way it goes") {
    for (const Vec2 way : {Vec2{150, 0}, {0, 60}, {0, -40}, {131, 47}}) {
        Yard yard = riding(way, {{"speed", 200.0}});
        for (int tick = 0; tick < 200; ++tick) {
            yard.hold(tick % 23 < 12 ? Buttons{down} : Buttons{});
            REQUIRE(yard.feet() == Vec2{yard.fixture().box.left + 24, yard.fixture().box.top});
        }
        CHECK(yard.count("land"_sound) == 0);
    }
}

TEST_CASE("a rider who is carried under a low ceiling stays down until it has passed") {
    Yard yard = hall();
    const double roof = deck.top - crouched(yard.tuning).size.y - 1;
    yard.add("door", Box{140, 16, 200, roof});
    yard.add_lift(deck, {170, 0}, {{"once", true}});
    start_at(yard, {88, deck.top}).hold_until({down}, [&] { return yard.feet().x > 150; });
    yard.hold_until({}, [&] {
        REQUIRE_FALSE(yard.in_wall());
        REQUIRE(yard.feet() == Vec2{yard.fixture(1).box.left + 24, deck.top});
        return !yard.world.hero.crouches();
    });
    CHECK(yard.world.hero.mover.box().left >= 200);
    CHECK(yard.hearts_lost() == 0);
}

TEST_CASE("where a lift would crush it hurts, and leaves nobody in a wall") {
    for (const auto& [box, way, feet] : {std::tuple{deck, Vec2{0, -80}, Vec2{88, deck.top}},
                                         {deck, {0, 64}, {88, ground}},
                                         {{64, 120, 96, ground}, {-64, 0}, {40, ground}},
                                         {{0, 96, 320, 170}, {0, -80}, {160, 96}}}) {
        Yard yard = hall();
        yard.add_lift(box, way);
        yard.place("prey", {5, 10});
        start_at(yard, feet).hold_until({}, [&] {
            REQUIRE_FALSE(yard.in_wall());
            REQUIRE_FALSE(terrain_of(yard.world, yard.level).blocks(yard.creature().mover.box()));
            return yard.hearts_lost() == 1;
        });
    }
}

void check_in_step(const Yard& first, const Yard& second) {
    for (std::size_t index = 0; index < first.world.fixtures.size(); ++index) {
        CHECK(first.fixture(index).box == second.fixture(index).box);
        CHECK(first.state(index) == second.state(index));
    }
}

TEST_CASE("fixtures far from the hero are not run, and are in step when the hero is back") {
    for (const int away : {1, 59, 777, 5000}) {
        Yard watched = clockwork();
        Yard left = clockwork();
        watched.wait(away + 21);
        const Ticks age = left.wait(20).fixture().machine.age();
        left.drop_from({1500, ground}).wait(away);
        CHECK(left.fixture().machine.age() == age);
        left.drop_from(left.level.start).wait();
        check_in_step(watched, left);
    }
}

TEST_CASE("after a death every fixture runs as it did the first time") {
    Yard first = clockwork();
    Yard again = clockwork();
    again.wait(137).die().wait(200);
    first.wait(200);
    check_in_step(first, again);
}

TEST_CASE("a lift that waits makes one round each time that it is stood on") {
    Yard yard = hall();
    yard.add_lift(deck, {64, 0}, {{"waits", true}});
    CHECK(yard.wait(100).state() == "Waiting");
    yard.drop_from({88, 90}).hold_until({}, [&] { return yard.state() == "Turning"; });
    yard.drop_from(yard.level.start).hold_until({}, [&] { return yard.state() == "Waiting"; });
    CHECK(yard.wait(100).fixture().box == deck);
}

}  // namespace
}  // namespace pushdown::in_hall::lifts_test
