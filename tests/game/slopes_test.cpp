#include <random>

#include "support/scene.hpp"

namespace pushdown::slopes_test {
namespace {

Scene hill() {
    return {"..............................",   //
            "..............................",   //
            "........../##\\................",  //
            "........./####\\...............",  //
            "......../######\\..............",  //
            ".@...../########\\.............",  //
            "##############################"};
}

/// Level ground with a long bank on it, of any gradient.
Scene bank(double rise) {
    Scene scene{"..............................",  //
                "..............................",  //
                "..............................",  //
                "..............................",  //
                "..............................",  //
                ".@............................",  //
                "##############################"};
    scene.level.grid.fill(Wedge{100, 170, {96, 96 - rise}, {96, 96}}, Tile::solid);
    scene.level.grid.fill(Wedge{170, 240, {96 - rise, 96}, {96, 96}}, Tile::solid);
    return scene;
}

TEST_CASE("a run over a hill neither stalls going up nor hops going down") {
    for (Scene scene : {hill(), bank(5), bank(23), bank(35), bank(70)}) {
        for (const Button way : {right, left}) {
            scene.hold({way}, 20);
            double highest = scene.feet().y;
            for (int tick = 0; tick < 110; ++tick) {
                const double before = scene.feet().x;
                scene.hold({way});
                REQUIRE(scene.stack() == "Run");
                REQUIRE(scene.grounded());
                REQUIRE(magnitude(scene.feet().x - before) ==
                        doctest::Approx(scene.real("run.speed")));
                highest = std::min(highest, scene.feet().y);
            }
            CHECK(highest < 92);
            CHECK(scene.feet().y == 96);
        }
        CHECK(scene.count("land"_sound) == 0);
    }
}

TEST_CASE("a hero stands still on a slope, and can duck and jump there") {
    Scene scene = hill();
    scene.hold_until({right}, [&] { return scene.feet().y < 70; }).wait(20);
    const Vec2 place = scene.feet();
    CHECK(scene.wait(60).feet() == place);
    CHECK(scene.hold({down}, 5).body() == "Duck");
    CHECK(scene.wait(5).rise({jump}) > 2 * tile_size);
    CHECK(scene.hold_until({}, "Stand").feet() == place);
}

TEST_CASE("a slide gains speed downhill, lasts to the bottom, and keeps to the ground") {
    Scene scene = hill();
    scene.give("slide").hold_until({right}, [&] { return scene.feet().x > 200; });
    scene.hold({right, down}).hold_until({right, down}, [&] {
        REQUIRE(scene.body() == "Slide");
        REQUIRE(scene.grounded());
        return scene.feet().y == 96;
    });
    CHECK(scene.world.hero.mover.velocity.x > scene.real("slide.speed"));
    CHECK(scene.hold({right, down}, 5).body() == "Slide");
}

TEST_CASE("a dash runs up a slope and down one") {
    for (const double from : {110.0, 215.0}) {
        Scene scene = hill();
        scene.give("dash").hold_until({right}, [&] { return scene.feet().x > from; });
        const Vec2 start = scene.feet();
        scene.hold({right, dash}).hold_until({right}, [&] {
            REQUIRE(scene.grounded());
            return scene.body() != "Dash";
        });
        CHECK(magnitude(scene.feet().y - start.y) > 2 * tile_size);
    }
}

TEST_CASE("a dive lands on a slope") {
    Scene scene = hill();
    scene.drop_from({100, 20}).wait().hold_until({down}, "dive_land"_sound);
    CHECK(scene.feet().y < 96);
    CHECK(terrain_of(scene.world, scene.level).gradient_under(scene.world.hero.mover.box()) == -1);
}

TEST_CASE("a walker goes over a hill") {
    Scene scene = hill();
    scene.place("walker", {17, 5}).world.rules.damage = Damage::off;
    scene.hold_until({}, [&] {
        REQUIRE(scene.creature().mover.grounded);
        REQUIRE(scene.doing() == "Patrol");
        return scene.creature().mover.feet.x < 100;
    });
}

TEST_CASE("a shot ends at a slope's face, and not at its tile's edge") {
    Scene scene = bank(35);
    scene.hold({shoot}).hold_until({}, "shot_end"_sound);
    const double face = 100 + 2 * scene.real("stand.muzzle_y");
    CHECK(magnitude(scene.cues.back().place.x - face) < 8);
}

TEST_CASE("a hero who is placed in a slope stands on it") {
    Scene scene = hill();
    scene.level.start = {136, 80};
    scene.world = begin(scene.level, scene.tuning);
    CHECK(scene.wait(10).grounded());
    CHECK(magnitude(scene.feet().x - 136) < 6);
    CHECK(scene.feet().y > 60);
}

TEST_CASE("a sloping platform is walked up, and dropped through") {
    Scene scene = bank(0);
    scene.level.grid.fill(Wedge{60, 160, {96, 46}, {96, 96}}, Tile::platform);
    scene.hold_until({right}, [&] { return scene.feet().y < 60; }).wait(20);
    scene.hold({down}, 3).hold({down, jump}).wait(40);
    CHECK(scene.feet().y == 96);
}

TEST_CASE("random play among floors and ceilings that slope never ends in a wall") {
    std::mt19937 random{1};
    const auto roll = [&](unsigned sides) { return static_cast<double>(random() % sides); };
    for (int room = 0; room < 20; ++room) {
        Scene scene = bank(35);
        for (int shape = 0; shape < 14; ++shape) {
            const double left = 50 + roll(250);
            const double width = 4 + roll(40);
            const double top = roll(90);
            const auto lean = [&] { return width * (roll(9) / 4.0 - 1); };
            scene.level.grid.fill(Wedge{left,
                                        left + width,
                                        {top, top + lean()},
                                        {top + 2 * width, top + 2 * width + lean()}} +
                                      Vec2{0, shape % 2 == 0 ? -2 * width - 20 : 30},
                                  Tile::solid);
        }
        scene.give("all");
        for (int move = 0; move < 150; ++move) {
            const Buttons held =
                Buttons::from_bits(random()) - Buttons{move % 3 == 0 ? right : left};
            for (int tick = 0; tick < 8; ++tick)
                REQUIRE_FALSE(terrain_of(scene.hold(held).world, scene.level)
                                  .blocks(scene.world.hero.mover.box()));
        }
    }
}

}  // namespace
}  // namespace pushdown::slopes_test
