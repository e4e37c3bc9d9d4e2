// Whatever the level and the tuning, play goes on.
#include "support/scene.hpp"

#include "game/dials.hpp"

namespace pushdown::dead_ends_test {
namespace {

TEST_CASE("an exit or a checkpoint cannot be touched through a floor") {
    Scene scene{"@.......",  //
                "########",  //
                "...C.E..",  //
                "########"};
    CHECK_FALSE(scene.hold({right}, 120).world.cleared);
    CHECK_FALSE(scene.world.checkpoint);

    SUBCASE("but can from its own room") {
        scene.drop_from({8, 48}).world.hero.mover.size = crouched(shipped_tuning()).size;
        CHECK(scene.hold_until({right}, "cleared"_sound).world.checkpoint);
    }
}

TEST_CASE("a hero who is widened against a wall is moved out of it") {
    Scene scene{"......#",  //
                "..@...#",  //
                "#######"};
    scene.hold({right}, 120).real("stand.width") += 8;
    CHECK(scene.hold({right}, 10).world.hero.mover.box().right == 96);
}

TEST_CASE("a start over a pit or spikes is moved to the nearest ground on its side of the wall") {
    for (const std::string_view floor : {"##...###", "##^^^###"}) {
        Scene scene{".....#..",  //
                    "....@#..",  //
                    floor};
        CHECK(scene.feet() == Vec2{24, 32});
        CHECK(scene.wait(300).hearts_lost() == 0);
    }
}

TEST_CASE("a start in the air over safe ground stays where it is") {
    Scene scene{"@..",  //
                "...",  //
                "#^."};
    CHECK(scene.feet() == Vec2{8, 16});
}

TEST_CASE("a checkpoint over a pit brings the hero back on ground") {
    Scene scene{"@..C........",  //
                "###........#"};
    CHECK(scene.hold_until({right}, "pit"_sound).world.checkpoint);
    CHECK(scene.wait(600).count("pit"_sound) == 1);
    CHECK(scene.feet() == Vec2{40, 16});
}

TEST_CASE("the boss does not leap into a pit, and comes back if it is put in one") {
    Scene scene{".@........B....",  //
                "##.......######"};
    scene.world.rules.damage = Damage::off;
    double lowest = 0;
    while (scene.wait().count("slam"_sound) < 3 && scene.world.tick.seconds() < 60)
        lowest = std::max(lowest, scene.creature().mover.feet.y);
    CHECK(lowest == 16);

    scene.world.creatures.at(0).mover.feet.x = 80;
    scene.wait(20).hold_until({}, [&] { return scene.creature().mover.feet.y == 16; });
    CHECK(scene.creature().mover.grounded);
}

TEST_CASE("a creature too big for its corridor stays in it") {
    Scene scene{"........",  //
                "########",  //
                "........",  //
                "@....B..",  //
                "########"};
    CHECK(scene.creature().mover.feet.y == 64);
    scene.hold_until({}, "wind_up"_sound).hold({jump, right}, 2);
    scene.drop_from({scene.creature().mover.box().left - 12, 58});
    CHECK(scene.hold_until({down}, "kick"_sound).doing().ends_with("Stagger"));
}

TEST_CASE("a dive that does not descend ends in a fall") {
    Scene scene{"@...",  //
                "####"};
    scene.real("dive.down_speed") = 0;
    scene.hold({jump}, 10).hold({down}).hold_until({}, "Stand");
    CHECK(scene.count("respawn"_sound) == 0);
}

TEST_CASE("with any one number at its least, a hero who has jumped and dived gets down again") {
    Scene start{"@...",  //
                "####"};
    for (const Dial& dial : dials(start.tuning)) {
        INFO(dial.section, ".", dial.key);
        dial.set(dial.unit->least);
        for (const Buttons then : {Buttons{jump}, Buttons{down}}) {
            Scene scene = start;
            scene.hold({jump}, 10).hold(then).hold_until(then, [&] { return scene.grounded(); });
        }
        start.tuning = shipped_tuning();
    }
}

}  // namespace
}  // namespace pushdown::dead_ends_test
