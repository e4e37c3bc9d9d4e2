#include "support/scene.hpp"

#include "game/hero/hero.hpp"

namespace pushdown::body_test {
namespace {

Scene open_floor() {
    return {"..............@..............",  //
            "#############################"};
}

TEST_CASE(
    "a direction changes Stand to Run in the tick that sees it, and letting go changes back") {
    Scene scene = open_floor();
    const double start = scene.feet().x;
    CHECK(scene.hold({right}).stack() == "Run");
    CHECK(scene.feet().x > start);
    CHECK(scene.wait().stack() == "Stand");
}

TEST_CASE("opposite directions cancel") {
    Scene scene = open_floor();
    CHECK(scene.hold({left, right, up, down}, 5).stack() == "Stand");
}

TEST_CASE("cancelling never makes a press") {
    Scene scene = open_floor();
    CHECK(scene.hold({jump}, 2).hold({jump, up, down}, 2).hold({jump, down}, 2).body() == "Jump");
}

TEST_CASE("a jump is pushed, leaves the ground at once, becomes a fall and pops on landing") {
    Scene scene = open_floor();
    const double floor = scene.feet().y;
    CHECK(scene.hold({jump}).stack() == "Stand Jump");
    CHECK(scene.feet().y < floor);
    CHECK(scene.hold_until({jump}, "Fall").stack() == "Stand Fall");
    CHECK(scene.hold_until({jump}, "land"_sound).hold({jump}).stack() == "Stand");
    CHECK(scene.hold({jump}, 30).count("jump"_sound) == 1);
}

TEST_CASE("a jump uses up its press, so no later state in that tick sees it") {
    Scene scene = open_floor();
    scene.world.hero.controls.read({jump});
    const Context context{scene.world, scene.level, scene.tuning};
    Hero hero{context};
    CHECK(hero.consume_jump());
    CHECK_FALSE(hero.controls.consume(jump));
}

TEST_CASE("jump wins over Down in the same tick, and that Down is no dive") {
    Scene scene = open_floor();
    CHECK(scene.hold({jump, down}).stack() == "Stand Jump");
    CHECK(scene.hold({jump, down}, 3).stack() == "Stand Jump");
    CHECK(scene.hold_until({down}, "land"_sound).hold({down}).stack() == "Stand Duck");
}

TEST_CASE("Duck is pushed while Down is held, and crawls slower than a run") {
    Scene scene = open_floor();
    CHECK(scene.hold({right, down}, 30).stack() == "Run Duck");
    CHECK(scene.world.hero.mover.velocity.x == scene.tuning.get<RunTuning>().crawl_speed.value);
    CHECK(scene.hold({right}).stack() == "Run");
}

TEST_CASE("a ducking hero stays down under a low ceiling") {
    Scene scene{"...###",  //
                ".@....",  //
                "######"};
    scene.hold_until({down, right}, [&] { return scene.feet().x > 64; }).wait(10);
    CHECK(scene.body() == "Duck");
    CHECK(scene.tap(jump).body() == "Duck");

    SUBCASE("and keeps the low box when hurt there") {
        CHECK(scene.damage().wait(scene.tuning.get<HurtTuning>().freeze).wait().body() == "Hurt");
        CHECK(scene.world.hero.crouches());
    }
}

TEST_CASE("a standing hero does not fit under a low ceiling") {
    Scene scene{"...###",  //
                ".@....",  //
                "######"};
    CHECK(scene.hold({right}, 120).feet().x == 48 - upright(shipped_tuning()).size.x / 2);
}

TEST_CASE("running off a ledge pushes Fall, and crawling off changes Duck to Fall") {
    Scene scene{".@....",  //
                "##....",  //
                "......",  //
                "######"};
    SUBCASE("running") {
        scene.hold_until({right}, "Fall");
    }
    SUBCASE("crawling") {
        scene.hold_until({right, down}, "Fall");
    }
    CHECK(scene.stack() == "Run Fall");
}

TEST_CASE("jump while ducking on a platform drops through, and gives no other jump") {
    Scene scene{".@.",  //
                "===",  //
                "...",  //
                "###"};
    CHECK(scene.hold({down}, 2).hold({down, jump}).stack() == "Stand Fall");
    CHECK(scene.hold({down}).hold({down, jump}).count("jump"_sound) == 0);
    scene.wait(120);
    CHECK(scene.feet().y == 48);
}

TEST_CASE("a platform lets the hero up through it, and then holds") {
    Scene scene{"===",  //
                ".@.",  //
                "###"};
    CHECK(scene.hold_until({jump}, "land"_sound).feet().y == 0);
}

TEST_CASE("Down in the air dives forward and down, with no steering") {
    Scene scene = open_floor();
    SUBCASE("from Jump") {
        scene.hold({jump}, 10);
    }
    SUBCASE("from Fall") {
        scene.hold_until({jump}, "Fall");
    }
    const Vec2 dive{scene.real("dive.forward_speed"), scene.real("dive.down_speed")};
    CHECK(scene.hold({down}).stack() == "Stand Dive");
    CHECK(scene.hold({down, left}).world.hero.mover.velocity == dive);
}

TEST_CASE(
    "Down held through a dive's landing ducks, but a tap that outlasts it a little does not") {
    Scene scene = open_floor();
    const int delay = scene.whole("dive.duck_delay");
    scene.hold({jump}, 10).hold_until({down}, "dive_land"_sound);
    CHECK(Scene{scene}.hold({down}, delay).wait(30).count("duck"_sound) == 0);
    CHECK(Scene{scene}.hold({down}, delay + 1).stack() == "Stand Duck");
    CHECK(scene.wait().hold({down}).body() == "Duck");
}

TEST_CASE("Down held through a bounce ducks on landing") {
    Scene scene{"....@......",  //
                "%%%%%%%%%%%",  //
                "###########"};
    scene.hold({jump}, 5).hold_until({down}, "kick"_sound);
    CHECK(scene.hold_until({down}, "land"_sound).hold_until({down}, "Duck").grounded());
}

TEST_CASE("Down pressed anew during a dive ducks as it lands") {
    Scene scene = open_floor();
    scene.drop_from({40, -100}).tap(down).hold_until({down}, "dive_land"_sound);
    CHECK(scene.hold({down}).stack() == "Stand Duck");
}

TEST_CASE("a dive goes the way that is held as it starts") {
    Scene scene = open_floor();
    CHECK(scene.hold({jump, right}, 10).hold({down, left}).world.hero.mover.velocity.x < 0);
}

TEST_CASE("a dive breaks a block and bounces, as high with jump let go as held") {
    Scene scene{"....@......",  //
                "%%%%%%%%%%%",  //
                "%%%%%%%%%%%"};
    scene.hold({jump}, 5).hold_until({down, jump}, "smash"_sound);
    CHECK(scene.stack() == "Stand Jump");
    CHECK(field_of(scene.world.hero.body, "speed") == scene.real("dive.bounce_speed"));
    CHECK(Scene{scene}.rise({}) == Scene{scene}.rise({jump}));
    CHECK_FALSE(scene.world.broken.empty());
}

TEST_CASE("a spring throws the hero from any free state, and higher from a dive") {
    Scene scene{"......",  //
                "@..S..",  //
                "######"};
    double speed = scene.tuning.get<SpringTuning>().speed;
    SUBCASE("running") {
        scene.hold_until({right}, "spring"_sound);
    }
    SUBCASE("crawling") {
        scene.hold_until({right, down}, "spring"_sound);
    }
    SUBCASE("falling") {
        scene.drop_from({56, 0}).hold_until({}, "spring"_sound);
    }
    SUBCASE("diving") {
        scene.drop_from({50, 20}).hold_until({down}, "spring"_sound);
        speed = scene.tuning.get<SpringTuning>().dive_speed;
    }
    CHECK(scene.wait(2).world.hero.body.size() == 2);
    CHECK(field_of(scene.world.hero.body, "speed") == speed);
    CHECK(scene.count("spring"_sound) == 1);
}

TEST_CASE("a spring does not throw a hero who is hurt") {
    Scene scene{"@..S..",  //
                "######"};
    scene.tuning.get<HurtTuning>().knockback_speed =
        scene.tuning.get<HurtTuning>().knockup_speed = {0};
    CHECK(scene.drop_from({56, 16}).damage().wait(scene.tuning.get<HurtTuning>().stun).body() ==
          "Hurt");
    CHECK(scene.count("spring"_sound) == 0);
}

TEST_CASE("Hurt is pushed over a running dive, which resumes as a fall") {
    Scene scene = open_floor();
    scene.hold({right}).drop_from({100, -2000}).hold({right}).hold({right, down}).damage();
    CHECK(scene.stack() == "Run Dive Hurt");
    CHECK(scene.hold_until({right}, [&] { return scene.body() != "Hurt"; }).stack() == "Run Fall");
}

TEST_CASE("a hero knocked into the air cannot jump from there") {
    Scene scene = open_floor();
    scene.tuning.get<HurtTuning>().knockup_speed = {20};
    scene.damage().wait(scene.tuning.get<HurtTuning>().freeze +
                        scene.tuning.get<HurtTuning>().stun);
    CHECK(scene.hold({jump}).count("jump"_sound) == 0);
}

TEST_CASE("damage throws the hero away from the blow, and then the hero is safe for a while") {
    Scene scene = open_floor();
    const double start = scene.feet().x;
    scene.damage()
        .wait(scene.tuning.get<HurtTuning>().freeze)
        .wait(scene.tuning.get<HurtTuning>().safety - Ticks{1});
    CHECK(scene.feet().x < start);
    CHECK(scene.damage().hearts_lost() == 1);
    CHECK(scene.wait().damage().hearts_lost() == 2);
}

TEST_CASE("the last heart clears the stack to Dead, and then the hero is back at the checkpoint") {
    Scene scene{"@.C.....",  //
                "########"};
    scene.hold_until({right}, "checkpoint"_sound).hold({right, jump}, 5).world.hero.health = 1;
    CHECK(scene.damage().stack() == "Dead");
    CHECK(scene.world.status() == Status::dead);
    CHECK(scene.hold_until({}, "respawn"_sound).stack() == "Stand");
    CHECK(scene.feet() == Vec2{40, 16});
    CHECK(scene.hearts_lost() == 0);
}

}  // namespace
}  // namespace pushdown::body_test
