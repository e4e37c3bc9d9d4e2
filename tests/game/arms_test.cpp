#include "support/scene.hpp"

namespace pushdown::arms_test {
namespace {

Scene open_floor() {
    return {"..............@..............",  //
            "#############################"};
}

Scene& charge(Scene& scene) {
    return scene.hold_until({shoot}, "charged"_sound);
}

TEST_CASE("a press shoots at once, and holding does not shoot again") {
    Scene scene = open_floor();
    CHECK(scene.hold({shoot}).arms() == "Fire");
    CHECK(scene.world.shots.size() == 1);
    CHECK(charge(scene).arms() == "Charge");
    CHECK(scene.world.score.shots == 1);
}

TEST_CASE("a press during the cooldown shoots when that ends") {
    Scene scene = open_floor();
    CHECK(scene.tap(shoot).hold({shoot}).world.score.shots == 1);
    scene.hold_until({}, "shot"_sound);
    CHECK(scene.world.tick == scene.ticks("cannon.cooldown") + Ticks{1});
    CHECK(scene.wait(120).world.score.shots == 2);
}

TEST_CASE("letting go of a part charge fires nothing") {
    Scene scene = open_floor();
    CHECK(scene.hold_until({shoot}, "charging"_sound).wait().arms() == "Ready");
    CHECK(scene.world.score.shots == 1);
}

TEST_CASE("letting go of a full charge fires a shot that pierces, and hits each creature once") {
    Scene scene{"@....t.t",  //
                "########"};
    scene.real("turret.sight") = 0;
    scene.whole("cannon.piercing_damage") = 1;
    charge(scene.hold({shoot, up}));
    const int health = scene.creature(0).health;
    CHECK(scene.wait(60).count("piercing_shot"_sound) == 1);
    CHECK(scene.creature(0).health == health - 1);
    CHECK(scene.creature(1).health == health - 1);
}

TEST_CASE("a piercing shot hits a creature once, though another shot lands while it is inside") {
    Scene scene{"@..t....",  //
                "########"};
    scene.real("turret.sight") = 0;
    scene.real("cannon.speed") = 0.5;
    scene.whole("cannon.damage") = scene.whole("cannon.piercing_damage") = 1;
    const int health = scene.world.creatures.at(0).health = 100;
    charge(scene.hold({shoot, up})).wait().tap(shoot).wait(200);
    CHECK(scene.creature().health == health - 2);
}

TEST_CASE("a shield stops a piercing shot, and shelters whatever is behind it") {
    Scene scene{"@.........st",  //
                "############"};
    charge(scene.hold({shoot, up})).hold_until({}, "deflect"_sound).wait(20);
    CHECK(scene.count("hit"_sound) == 0);
}

TEST_CASE("Up aims upward") {
    Scene scene = open_floor();
    CHECK(scene.hold({up, shoot}).world.shots.at(0).velocity ==
          Vec2{0, -scene.real("cannon.speed")});
}

TEST_CASE("the muzzle follows the pose") {
    const Shot standing = open_floor().hold({shoot}).world.shots.at(0);
    CHECK(open_floor().hold({down, shoot}).world.shots.at(0).centre.y > standing.centre.y);
    CHECK(open_floor().hold({left, shoot}).world.shots.at(0).velocity.x == -standing.velocity.x);
}

TEST_CASE("the arms shoot in every free state of the body, and never change the body") {
    const std::vector<std::pair<Buttons, std::string_view>> moves{
        {{}, "Stand"},    {{right}, "Run"}, {{down}, "Duck"},
        {{jump}, "Jump"}, {{jump}, "Fall"}, {{down}, "Dive"}};
    Scene scene = open_floor();
    for (const auto& [buttons, state] : moves) {
        scene.hold_until(buttons, state);
        Scene shooting = Scene{scene}.hold(buttons | Buttons{shoot});
        Scene quiet = Scene{scene}.hold(buttons);
        CHECK(shooting.body() == state);
        CHECK(shooting.world.score.shots == 1);
        CHECK(shooting.hold(buttons, 20).feet() == quiet.hold(buttons, 20).feet());
        CHECK(shooting.stack() == quiet.stack());
    }
}

TEST_CASE("Stunned is pushed while the body is hurt, and the charge beneath it is kept") {
    Scene scene = open_floor();
    CHECK(stack_of(charge(scene).damage().world.hero.arms) == "Charge Stunned");
    scene.hold_until({shoot}, [&] { return scene.body() != "Hurt"; });
    CHECK(scene.arms() == "Charge");
    CHECK(scene.wait().count("piercing_shot"_sound) == 1);
}

TEST_CASE("a dead hero cannot shoot, and comes back ready") {
    Scene scene = open_floor();
    scene.world.hero.health = 1;
    CHECK(scene.damage().wait(scene.tuning.get<HurtTuning>().freeze).tap(shoot).arms() ==
          "Stunned");
    CHECK(stack_of(scene.hold_until({}, "respawn"_sound).world.hero.arms) == "Ready");
    CHECK(scene.world.score.shots == 0);
}

TEST_CASE("a shot stops at a wall") {
    Scene scene{"..#..",  //
                "@.#.w",  //
                "#####"};
    CHECK(scene.tap(shoot).wait(60).count("shot_end"_sound) == 1);
    CHECK_FALSE(scene.creature().wounded_at);
}

}  // namespace
}  // namespace pushdown::arms_test
