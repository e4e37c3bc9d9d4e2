#include "support/scene.hpp"

#include "fsm/chart.hpp"

namespace pushdown::creatures_test {
namespace {

/// Dives onto the first creature from just above it.
Scene& kick(Scene& scene) {
    const Box box = scene.creature().mover.box();
    return scene.drop_from({box.left, box.top - 8}).wait().hold_until({down, right}, "kick"_sound);
}

Scene& shoot_until_dead(Scene& scene, Buttons held = {}) {
    for (int shots = 0; shots < 100 && scene.creature().alive(); ++shots)
        scene.hold(held | Buttons{shoot}).hold(held, scene.whole("cannon.cooldown"));
    return scene;
}

TEST_CASE("a walker turns round at a drop, a wall and spikes") {
    for (const auto& [top, floor] :
         {std::pair{"@....w..", "#...####"}, {"@..#.w..", "########"}, {"@..^.w..", "########"}}) {
        Scene scene{top, floor};
        scene.hold_until({}, [&] { return scene.doing() == "Patrol Turn"; });
        CHECK(scene.creature().mover.box().left >= 64);
        CHECK(scene.creature().mover.box().left < 64 + scene.real("walker.speed"));
        CHECK(scene.wait(scene.ticks("walker.turn")).wait().creature().facing == Facing::right);
    }
}

TEST_CASE("a walker hurts to touch, flinches when shot, and dies of shots or a kick") {
    Scene scene{"@.......w",  //
                "#########"};
    SUBCASE("touch") {
        CHECK(scene.hold_until({}, "hurt"_sound).hearts_lost() == 1);
    }
    SUBCASE("shots") {
        scene.world.creatures.at(0).health = 2 * scene.whole("cannon.damage");
        CHECK(scene.hold_until({shoot}, "hit"_sound).doing() == "Patrol Flinch");
        CHECK_FALSE(scene.world.hitstop.running());
        CHECK(shoot_until_dead(scene).hold_until({}, "explosion"_sound).doing() == "Gone");
    }
    SUBCASE("kick") {
        scene.world.creatures.at(0).health = scene.whole("dive.damage");
        CHECK(kick(scene).doing() == "Dying");
        CHECK(scene.body() == "Jump");
        CHECK(scene.wait(120).hearts_lost() == 0);
    }
}

TEST_CASE("a turret warns, and its shots hit a standing hero and pass over a ducking one") {
    Scene scene{"..@....t",  //
                "########"};
    CHECK(scene.wait().doing() == "Watch Shoot WindUp");
    CHECK(scene.wait(scene.ticks("turret.wind_up") - Ticks{1}).world.shots.empty());
    CHECK(Scene{scene}.hold_until({}, "hurt"_sound).hearts_lost() == 1);
    CHECK(scene.hold({down}, 600).hearts_lost() == 0);
    CHECK_FALSE(shoot_until_dead(scene, {down}).creature().alive());
}

TEST_CASE("a flyer drops a spark on a hero below, can be shot from there, and comes back") {
    Scene scene{".f.", "...", "...", "...", ".@.", "###"};
    CHECK(Scene{scene}.hold_until({}, "hurt"_sound).count("enemy_shot"_sound) >= 1);
    CHECK_FALSE(shoot_until_dead(scene, {up}).creature().alive());
    scene.hold_until({}, [&] { return scene.doing() == "Rebuild"; });
    CHECK(scene.wait(scene.ticks("creatures.rebuild")).creature().health ==
          scene.whole("flyer.health"));
}

TEST_CASE("a flyer is a stepping stone") {
    Scene scene{"@...f...",  //
                "#......."};
    CHECK(kick(scene).rise({}) > tile_size);
    CHECK(scene.hearts_lost() == 0);
}

TEST_CASE("a bounce is safe from a creature that it brushes on the way up") {
    Scene scene{"...f...",  //
                ".......",  //
                "@..t...",  //
                "#######"};
    scene.real("turret.sight") = scene.real("flyer.sight") = 0;
    const auto hearts_lost = [](Scene copy) {
        return copy.drop_from({34, 42}).hold_until({down}, "kick"_sound).wait(12).hearts_lost();
    };
    CHECK(hearts_lost(scene) == 0);
    scene.whole("dive.grace") = 0;
    CHECK(hearts_lost(scene) == 1);
}

TEST_CASE("a shield bearer stops every shot from the front, but none from behind, and no kick") {
    Scene scene{"@.........s....",  //
                "###############"};
    const int health = scene.creature().health;
    SUBCASE("front") {
        CHECK(scene.hold_until({shoot}, "deflect"_sound).doing() == "Guard Block");
        scene.hold_until({shoot}, "charged"_sound).hold_until({}, "deflect"_sound);
        CHECK(scene.creature().health == health);
    }
    SUBCASE("behind") {
        CHECK(scene.drop_from({220, 16}).hold({left}).doing() == "Guard Turn");
        CHECK(scene.hold_until({shoot}, "hit"_sound).creature().health < health);
    }
    SUBCASE("kick") {
        CHECK(kick(scene).creature().health < health);
    }
}

TEST_CASE("a creature does not notice a hero on the floor above") {
    Scene scene{"@......",  //
                "#######",  //
                ".......",  //
                "..s..t.",  //
                "#######"};
    CHECK(scene.wait(300).count("wind_up"_sound) == 0);
}

TEST_CASE("a shield bearer winds up before it bashes") {
    Scene scene{"@.....s",  //
                "#######"};
    CHECK(scene.hold_until({}, "wind_up"_sound).doing() == "Guard Bash WindUp");
    CHECK(scene.hold_until({}, "hurt"_sound).doing() == "Guard Bash");
}

TEST_CASE("prey flees the hero, does no harm, and leaves meat") {
    Scene scene{"@.....p..",  //
                "#########"};
    scene.hold_until({right}, [&] { return scene.doing() == "Graze Flee"; });
    CHECK(scene.creature().facing == Facing::right);
    CHECK(Scene{scene}.hold({right}, 300).hearts_lost() == 0);
    CHECK(shoot_until_dead(scene, {down}).world.meat.size() == 1);
}

TEST_CASE("every species can be placed by name, and starts whole in its first state") {
    for (const Species* species : all_species()) {
        Scene scene{"@......",  //
                    "#######"};
        const std::string name{species->name};
        CHECK(scene.place(name, {4, 0}).doing() == species->machine->chart->states.front().name);
        CHECK(scene.creature().health == scene.whole(name + ".health"));
    }
}

TEST_CASE("a creature far from the hero waits") {
    Scene scene{"@.........w..",  //
                "#############"};
    scene.real("creatures.wake") = 5 * tile_size;
    CHECK(scene.wait(30).creature().mover.feet == scene.creature().home);
    CHECK(scene.hold({right}, 45).creature().mover.feet.x < scene.creature().home.x);
}

/// The top states that the first creature goes through, until its stack is one deep again.
std::string steps_of_meal(Scene& scene) {
    std::string steps;
    std::string last;
    scene.hold_until({}, [&] {
        const std::string top = scene.doing().substr(scene.doing().rfind(' ') + 1);
        if (scene.doing() == top) return true;
        if (std::exchange(last, top) != top) steps += top + ' ';
        return false;
    });
    return steps;
}

TEST_CASE("hunger pushes a hunt, and when it pops the hunter goes on exactly where it was") {
    Scene scene{"@..................",  //
                "###################",  //
                "...................",  //
                "...................",  //
                "...................",  //
                "h...........p......",  //
                "###################"};
    scene.real("hunter.speed") = 0.5;
    scene.real("prey.speed") = 0;
    scene.real("creatures.roam") = 20 * tile_size;
    scene.whole("feeding.patience") = 1000;
    scene.whole("hunter.wander") = scene.whole("hunter.rest") = 50;
    scene.world = begin(scene.level, scene.tuning);

    SUBCASE("wandering") {
        CHECK(scene.wait(20).doing() == "Wander");
    }
    SUBCASE("resting") {
        CHECK(scene.wait(70).doing() == "Rest");
    }
    const std::string doing = scene.doing();
    const Ticks age = scene.creature().machine.age();
    scene.world.creatures.at(0).fed.stop();

    CHECK(scene.wait().doing() == doing + " Hunt");
    const std::string steps = steps_of_meal(scene);
    INFO(steps);
    CHECK(steps.starts_with("Hunt Search Approach WindUp Attack "));
    CHECK(steps.ends_with("PickUp Eat "));
    CHECK(scene.doing() == doing);
    CHECK(scene.creature().machine.age() == age + Ticks{1});  // It has already acted once since.
}

TEST_CASE("a hunter leaves the hero alone until it is provoked") {
    Scene scene{"@....h",  //
                "######"};
    CHECK(scene.wait(900).hearts_lost() == 0);
    scene.drop_from({8, 16}).world.creatures.at(0).mover.feet.x = 70;
    scene.hold_until({shoot}, "hit"_sound).hold_until({}, "hurt"_sound);
    CHECK(scene.doing().ends_with("Hunt Attack"));
}

TEST_CASE("a hunter searches first, even with its prey in plain sight") {
    Scene scene{"@.#.h...p.",  //
                "##########"};
    scene.hold_until({}, "growl"_sound);
    CHECK(steps_of_meal(scene).starts_with("Hunt Search "));
}

TEST_CASE("a hunter that finds nothing gives up") {
    Scene scene{"@.#..h..",  //
                "########"};
    scene.hold_until({}, "growl"_sound);
    CHECK(steps_of_meal(scene) == "Hunt Search ");
}

TEST_CASE("a scavenger uses the hunter's steps on meat that it finds") {
    Scene scene{"@.#..v....+",  //
                "###########"};
    scene.hold_until({}, [&] { return scene.doing() == "Lurk Forage"; });
    CHECK(steps_of_meal(scene) == "Forage Approach PickUp Eat ");
    CHECK(scene.world.meat.empty());
}

TEST_CASE("a hero who beats a scavenger to the meat is healed, and pecked") {
    Scene scene{"..@+....v",  //
                "#########"};
    --scene.world.hero.health;
    scene.hold_until({}, [&] { return scene.doing() == "Lurk Forage PickUp"; });
    CHECK(scene.hold_until({right}, "heal"_sound).hearts_lost() == 0);
    CHECK(scene.hold_until({}, "hurt"_sound).doing() == "Lurk Forage Attack");
}

}  // namespace
}  // namespace pushdown::creatures_test
