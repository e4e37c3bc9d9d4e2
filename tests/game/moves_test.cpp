// The four moves that the hero has to be given.
#include "support/scene.hpp"

namespace pushdown::moves_test {
namespace {

Scene long_floor() {
    return {"@.............................",  //
            "##############################"};
}

Scene& run_up(Scene& scene) {
    return scene.hold_until(
        {right}, [&] { return scene.world.hero.mover.velocity.x >= scene.real("run.speed"); });
}

Vec2 velocity(const Scene& scene) {
    return scene.world.hero.mover.velocity;
}

TEST_CASE("abilities: names are read in any case and spacing, and an unknown one lists the rest") {
    CHECK(Abilities::parse(" Dash,slide , ").names() ==
          std::vector<std::string_view>{"slide", "dash"});
    CHECK(Abilities::parse("all").names().size() == ability_names().size());
    CHECK_THROWS_WITH(Abilities::parse("fly"),
                      doctest::Contains("\"fly\": choose from slide, wall_jump, dash"));
}

TEST_CASE("abilities: without them the new buttons do nothing, and Down at a run ducks") {
    Scene scene = long_floor();
    CHECK(scene.hold({dash, slash}).stack() == "Stand");
    CHECK(scene.arms() == "Ready");
    CHECK(run_up(scene).hold({right, down}).body() == "Duck");
}

TEST_CASE("abilities: a pickup gives them once, and they outlast a death") {
    Scene scene = long_floor();
    const auto level_with = [&](Properties properties) {
        const std::array<Placement, 2> placed{
            {{"start", {8, 16}}, {"ability", {60, 16}, "", std::move(properties)}}};
        return Level{scene.level.grid, placed};
    };
    CHECK_THROWS_WITH(level_with({}), doctest::Contains("grants"));
    scene.level = level_with({{"grants", std::string{"dash"}}});
    CHECK(scene.hold({right}, 60).count("ability"_sound) == 1);
    scene.world.hero.health = 1;
    scene.damage().hold_until({}, "respawn"_sound);
    CHECK(scene.world.abilities().names() == std::vector<std::string_view>{"dash"});
    CHECK(scene.hold({dash}).body() == "Dash");
}

TEST_CASE("slide: Down at full speed is low and faster than a run, and Down any slower ducks") {
    Scene scene = long_floor().give("slide");
    CHECK(Scene{scene}.hold({right}).hold({right, down}).body() == "Duck");
    CHECK(run_up(scene).hold({right, down}).stack() == "Run Slide");
    CHECK(scene.world.hero.crouches());
    CHECK(velocity(scene).x > scene.real("run.speed"));
    CHECK(Scene{scene}.hold({right}, scene.whole("slide.time")).stack() == "Run");
    CHECK(scene.hold({right, down}, scene.whole("slide.time")).stack() == "Run Duck");
}

TEST_CASE("slide: it fits a one-tile gap, and ends there in a duck") {
    Scene scene{"....################",  //
                "@...................",  //
                "####################"};
    run_up(scene.give("slide")).hold({right, down});
    CHECK(scene.wait(scene.whole("slide.time") - 2).tap(jump).wait(2).body() == "Duck");
    CHECK(scene.feet().x > 4 * tile_size);
}

TEST_CASE("slide: it kicks each creature once, knocks it back, and breaks blocks") {
    Scene scene{"@...w...............",  //
                "####################"};
    scene.real("walker.speed") = 0;
    scene.world.creatures.at(0).health = 50;
    run_up(scene.give("slide")).hold_until({right, down}, "kick"_sound);
    const double hit_at = scene.creature().mover.feet.x;
    scene.hold({down}, 14);
    CHECK(scene.creature().health == 50 - scene.whole("slide.damage"));
    CHECK(scene.creature().mover.feet.x > hit_at);
    CHECK(scene.hearts_lost() == 0);

    Scene blocked{"@..%......",  //
                  "##########"};
    run_up(blocked.give("slide")).hold({right, down}, 20);
    CHECK(blocked.world.broken == std::vector<Cell>{{3, 0}});
}

TEST_CASE("slide: a dive lands in one, and a jump out of one goes further") {
    Scene scene = long_floor().give("slide");
    const auto length_of_jump = [](Scene from) {
        const double start = from.feet().x;
        return from.hold_until({right, jump}, "land"_sound).feet().x - start;
    };
    const double plain = length_of_jump(run_up(scene));
    scene.hold({right, jump}, 8).hold_until({right, down}, "dive_land"_sound);
    scene.hold({right, down}, scene.whole("dive.duck_delay") + 1);
    REQUIRE(scene.body() == "Slide");
    CHECK(length_of_jump(scene) > plain + tile_size);
}

TEST_CASE("slide: a jump in coyote time keeps what is left of its speed") {
    Scene scene{"@...................",  //
                "####................"};
    run_up(scene.give("slide")).hold_until({right, down}, "Slide").hold_until({right}, "Fall");
    const double speed = scene.world.hero.mover.velocity.x;
    REQUIRE(speed > scene.tuning.get<RunTuning>().speed);
    REQUIRE(scene.hold({right, jump}, 6).body() == "Jump");
    CHECK(scene.world.hero.mover.velocity.x == speed);
}

Scene falling_by_wall() {
    Scene scene{"@....#", ".....#", ".....#", ".....#", ".....#", ".....#", ".....#",
                ".....#", ".....#", ".....#", ".....#", ".....#", "######"};
    return scene.give("wall_jump")
        .drop_from({5 * tile_size - upright(shipped_tuning()).size.x / 2, 30});
}

TEST_CASE("wall slide: pushing on a wall slows the fall, and letting go or rising does not") {
    Scene scene = falling_by_wall();
    CHECK(scene.wait(10).body() == "Fall");
    CHECK(scene.hold({right}, 12).stack() == "Stand WallSlide");
    CHECK(velocity(scene).y == scene.real("wall_slide.speed"));
    CHECK(Scene{scene}.wait().body() == "Fall");
    CHECK(scene.hold_until({right}, "Run").hold({right, jump}, 3).body() == "Jump");
}

TEST_CASE("wall slide: jump kicks away, even with the wall still held") {
    Scene scene = falling_by_wall().hold({right}, 20);
    const Vec2 start = scene.feet();
    CHECK(scene.hold({right, jump}).body() == "Jump");
    scene.hold({right, jump}, scene.whole("wall_slide.coast") - 1);
    CHECK(scene.feet().x < start.x - tile_size);
    CHECK(scene.feet().y < start.y - tile_size);
}

TEST_CASE("wall slide: a jump is forgiven for being as late or as early as at a ledge") {
    const Scene sliding = falling_by_wall().hold({right}, 10);
    const auto jumps_after = [&](int ticks) {
        return Scene{sliding}.hold({left}, ticks).hold({jump}).count("wall_jump"_sound) == 1;
    };
    const int late = Scene{sliding}.whole("jump.late");
    CHECK(jumps_after(late - 1));
    CHECK_FALSE(jumps_after(late));

    Scene early = falling_by_wall();
    CHECK(early.wait().hold({jump}, 3).hold({jump, right}).count("wall_jump"_sound) == 1);
}

TEST_CASE("wall slide: one touch of a wall gives one jump") {
    Scene scene = falling_by_wall().hold({right}, 10);
    scene.real("jump.release_gravity") = 1000;
    scene.hold({right, jump}).wait(2).hold({jump}, 2);
    CHECK(scene.count("wall_jump"_sound) == 1);
}

TEST_CASE("dash: it moves on the tick of the press, goes straight, and then must cool down") {
    Scene scene = long_floor().give("dash").drop_from({8, -200});
    scene.wait(5);
    const Vec2 start = scene.feet();
    CHECK(scene.hold({dash}).body() == "Dash");
    CHECK(scene.feet() == start + Vec2{scene.real("dash.speed"), 0});
    CHECK(scene.wait(scene.ticks("dash.freeze") + scene.ticks("dash.time") - Ticks{1}).feet().y ==
          start.y);
    CHECK(scene.wait().body() == "Fall");

    Scene runner = long_floor().give("dash");
    for (int tick = 0; tick < runner.whole("dash.cooldown") / 2; ++tick) runner.tap(dash);
    CHECK(runner.count("dash"_sound) == 1);
}

TEST_CASE("dash: there is one in the air, and a landing or a bounce gives it back") {
    Scene scene{"@...........",  //
                "############"};
    scene.whole("dash.cooldown") = 3;
    scene.give("dash").drop_from({8, -200}).tap(dash).hold_until({}, "Fall");
    REQUIRE(scene.wait().tap(dash).count("dash"_sound) == 1);
    SUBCASE("landing") {
        scene.hold_until({}, "Stand").hold({jump}, 3);
    }
    SUBCASE("bounce") {
        scene.level.grid.add({7, 0}, Tile::breakable);
        scene.drop_from({7 * tile_size, -8}).hold_until({down}, "kick"_sound).wait(6);
    }
    CHECK_FALSE(scene.grounded());
    CHECK(scene.hold({dash}).body() == "Dash");
}

TEST_CASE("dash: it chains into a long jump on the ground, and into a dive in the air") {
    Scene scene = long_floor().give("dash");
    scene.hold({dash, right}, 5).hold({jump, right}, 4);
    CHECK(scene.body() == "Jump");
    CHECK(velocity(scene).x == scene.real("dash.jump_speed"));
    scene.hold({jump}, 20).hold_until({dash}, "Dash").wait(4);
    CHECK(Scene{scene}.hold({jump}).body() == "Dash");
    CHECK(scene.hold({down}).body() == "Dive");
}

TEST_CASE("slash: it hits each target once a swing, and is no shot") {
    Scene scene{"@.t.......",  //
                "##########"};
    scene.place("turret", {2, 0}).give("slash").real("turret.sight") = 0;
    scene.real("slash.knockback_speed") = 0;
    for (CreatureData& turret : scene.world.creatures) turret.health = 50;
    CHECK(scene.hold({slash}).arms() == "Slash");
    CHECK(scene.wait(60).arms() == "Ready");
    for (const CreatureData& turret : scene.world.creatures)
        CHECK(turret.health == 50 - scene.whole("slash.damage"));
    CHECK(scene.tap(slash).wait(60).creature().health == 50 - 2 * scene.whole("slash.damage"));
    CHECK(scene.world.score.shots == 0);
}

TEST_CASE("slash: it knocks an enemy shot back at its owner") {
    Scene scene{"@......t",  //
                "########"};
    scene.give("slash").whole("turret.rounds") = 1;
    scene.world.creatures.at(0).health = 50;
    scene.hold_until({}, [&] {
        return !scene.world.shots.empty() && scene.world.shots[0].centre.x < scene.feet().x + 30;
    });
    scene.tap(slash).hold_until({}, "hit"_sound);
    CHECK(scene.count("parry"_sound) == 1);
    CHECK(scene.hearts_lost() == 0);
    CHECK(scene.creature().health < 50);
    CHECK(scene.world.score.shots == 0);
}

TEST_CASE("slash: it leaves the body alone, keeps a charge, and ends when the hero is hurt") {
    Scene scene = long_floor().give("slash");
    Scene unarmed = long_floor();
    CHECK(scene.hold({right, jump, slash}, 20).feet() == unarmed.hold({right, jump}, 20).feet());
    scene.hold_until({shoot}, "charged"_sound).hold({shoot, slash});
    CHECK(stack_of(scene.world.hero.arms) == "Charge Slash");
    CHECK(Scene{scene}.wait(30).count("piercing_shot"_sound) == 1);
    scene.damage().hold_until({shoot, slash}, [&] { return scene.arms() != "Stunned"; });
    CHECK(scene.arms() == "Charge");
}

}  // namespace
}  // namespace pushdown::moves_test
