#include "game/creatures/tuning.hpp"
#include "game/hero/arms/cannon.hpp"
#include "game/hero/body/dive.hpp"
#include "support/scene.hpp"

namespace pushdown::feel_test {
namespace {

Scene open_floor() {
    return {"@............................",  //
            "#############################"};
}

TEST_CASE("a tapped jump is less than half as high as a held one") {
    CHECK(open_floor().hold({jump}).rise({}) < open_floor().rise({jump}) / 2);
}

TEST_CASE("gravity is lighter at the top of a jump") {
    Scene scene = open_floor();
    const double at_top = scene.hold_until({jump}, "Fall").world.hero.mover.velocity.y;
    const double gain = scene.hold({jump}).world.hero.mover.velocity.y - at_top;
    CHECK(gain == doctest::Approx(scene.real("air.gravity") * scene.real("air.hang_gravity")));
}

TEST_CASE("a late jump works for exactly as long as the tuning says") {
    Scene scene{"@.........",  //
                "##........"};
    scene.hold_until({right}, [&] { return !scene.grounded(); });
    const int late = scene.tuning.get<JumpTuning>().late.count;
    CHECK(Scene{scene}.hold({right}, late - 1).hold({right, jump}).stack() == "Run Jump");
    CHECK(Scene{scene}.hold({right}, late).hold({right, jump}).count("jump"_sound) == 0);
}

TEST_CASE("an early jump fires on landing, once, if it is no earlier than the tuning says") {
    Scene scene = open_floor();
    scene.drop_from({40, -200});
    const int fall = Scene{scene}.hold_until({}, "land"_sound).world.tick.count;
    const int early = scene.tuning.get<JumpTuning>().early.count;
    Scene in_time = Scene{scene}.wait(fall - early - 1).hold({jump}, early + 2);
    CHECK(in_time.stack() == "Stand Jump");
    CHECK(in_time.hold({jump}, 300).count("jump"_sound) == 1);
    CHECK(Scene{scene}.wait(fall - early - 2).hold({jump}, 60).count("jump"_sound) == 0);
}

TEST_CASE("a jump pressed in Duck or Dive fires if that state ends in time") {
    Scene scene = open_floor();
    SUBCASE("Duck") {
        CHECK(scene.hold({down}).hold({down, jump}).body() == "Duck");
    }
    SUBCASE("Dive") {
        CHECK(scene.drop_from({40, 15}).hold({down}).body() == "Dive");
    }
    CHECK(scene.hold({jump}).stack() == "Stand Jump");
}

TEST_CASE("landing into a run loses no tick") {
    Scene scene = open_floor();
    scene.hold({right}, 20).hold({right, jump}).hold_until({right}, "land"_sound);
    const double landed = scene.feet().x;
    CHECK(scene.hold({right}).stack() == "Run");
    CHECK(scene.feet().x - landed == doctest::Approx(scene.tuning.get<RunTuning>().speed.value));
}

TEST_CASE("a head that only clips a corner slides round it") {
    Scene scene{"##..",  //
                "....",  //
                "..@.",  //
                "####"};
    const double clipping =
        32 + upright(shipped_tuning()).size.x / 2 - scene.tuning.get<JumpTuning>().corner;
    CHECK(Scene{scene}.drop_from({clipping, 48}).wait().rise({jump}) > tile_size);
    CHECK(Scene{scene}.drop_from({clipping - 1, 48}).wait().rise({jump}) ==
          32 - upright(shipped_tuning()).size.y);
}

TEST_CASE("a foot that just misses a ledge is lifted onto it") {
    for (const std::string_view ledge : {"..##", "..=="}) {
        Scene scene{"@...", ledge, "....", "...."};
        const auto height_after_missing_by = [&](double pixels) {
            scene.drop_from({30 - upright(shipped_tuning()).size.x / 2, 16 + pixels})
                .world.hero.mover.velocity = {8, 0};
            return scene.hold({right}).feet().y;
        };
        CHECK(height_after_missing_by(scene.tuning.get<JumpTuning>().ledge) == 16);
        CHECK(height_after_missing_by(scene.tuning.get<JumpTuning>().ledge + 1) > 16);
    }
}

TEST_CASE("a kick freezes the world, and presses made meanwhile are kept") {
    Scene scene{"....@......",  //
                "%%%%%%%%%%%"};
    scene.whole("dive.freeze") = 4;
    const Vec2 place = scene.hold({jump}, 5).hold_until({down}, "kick"_sound).feet();
    CHECK(scene.tap(shoot).wait(2).feet() == place);
    CHECK(scene.world.score.shots == 0);
    CHECK(scene.wait().world.score.shots == 1);
    CHECK(scene.feet().y < place.y);
}

TEST_CASE("the hurt box is smaller than the body") {
    Scene scene{"@...t",  //
                "#####"};
    scene.real("turret.sight") = 0;
    const double touching =
        scene.creature().mover.box().left - upright(shipped_tuning()).size.x / 2;
    CHECK(scene.drop_from({touching + scene.tuning.get<HurtTuning>().inset, 16})
              .wait(3)
              .hearts_lost() == 0);
    CHECK(scene.drop_from({touching + scene.tuning.get<HurtTuning>().inset + 1, 16})
              .wait(3)
              .hearts_lost() == 1);
}

TEST_CASE("at the highest speed that tuning allows, nothing passes through anything") {
    const Speed fastest{units::speed.most * units::speed.scale};
    const auto hasten = [&](Scene& scene) {
        auto& tuning = scene.tuning;
        tuning.get<RunTuning>().speed = tuning.get<arms::CannonTuning>().speed =
            tuning.get<JumpTuning>().speed = tuning.get<CreaturesTuning>().shot_speed = fastest;
        tuning.get<body::DiveTuning>().forward_speed = tuning.get<body::DiveTuning>().down_speed =
            fastest;
        tuning.get<RunTuning>().acceleration = {fastest};
    };
    SUBCASE("a wall, a parcel and spikes") {
        Scene scene{"@.*.^.#.......",  //
                    "##############"};
        hasten(scene);
        CHECK(scene.hold({right}).feet().x == 96 - upright(shipped_tuning()).size.x / 2);
        CHECK(scene.world.parcels.size() == 1);
        CHECK(scene.hearts_lost() == 1);
    }
    SUBCASE("a ceiling") {
        Scene scene{"###", "...", "...", ".@.", "###"};
        hasten(scene);
        CHECK(scene.hold({jump}).feet().y == 16 + upright(shipped_tuning()).size.y);
    }
    SUBCASE("a creature in the way of a dive") {
        Scene scene{"@...........", "............", "............", "...f........", "............",
                    "............",  //
                    "............", "............", "............", "............", "............"};
        hasten(scene);
        CHECK(scene.hold({down}).count("kick"_sound) == 1);
        CHECK(scene.feet().y < scene.creature().mover.feet.y);
    }
    SUBCASE("the nearer of two creatures in the way of a shot") {
        Scene scene{"@..w.w........",  //
                    "##############"};
        hasten(scene);
        CHECK(scene.hold({shoot}).creature(0).wounded_at);
        CHECK_FALSE(scene.creature(1).wounded_at);
    }
    SUBCASE("the hero in the way of a turret's shot") {
        Scene scene{"..........@...t",  //
                    "###############"};
        hasten(scene);
        CHECK(scene.hold_until({}, "enemy_shot"_sound).hearts_lost() == 1);
    }
}

}  // namespace
}  // namespace pushdown::feel_test
