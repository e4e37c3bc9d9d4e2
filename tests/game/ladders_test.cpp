#include "support/scene.hpp"

namespace pushdown::ladders_test {
namespace {

Scene shaft() {
    Scene scene{".......",  //
                ".......",  //
                "###H###",  //
                "...H...",  //
                "...H...",  //
                "...H...",  //
                "...H...",  //
                "...H...",  //
                "..@H...",  //
                "#######"};
    scene.hold_until({right}, [&] { return scene.feet().x > 47; }).wait(10);
    return scene;
}

TEST_CASE("Up takes a ladder at once, and climbs it through a hole to stand on its top") {
    Scene scene = shaft();
    CHECK(scene.hold({up}).stack() == "Stand Climb");
    CHECK(scene.feet().y < 144);
    scene.hold_until({up}, "Stand").hold({up}, 30);
    CHECK(scene.stack() == "Stand");
    CHECK(scene.feet() == Vec2{56, 32});
    CHECK(scene.count("land"_sound) == 0);
}

TEST_CASE("Down takes a ladder from its top, and climbs to the ground") {
    Scene scene = shaft();
    scene.hold({up}).hold_until({up}, "Stand");
    CHECK(scene.hold({down}).body() == "Climb");
    scene.hold_until({down}, [&] { return scene.body() != "Climb"; });
    CHECK(scene.feet().y == 144);
    CHECK(scene.count("dive"_sound) == 0);
}

TEST_CASE("a hero hangs on a ladder for any time, and shoots either way from it") {
    Scene scene = shaft();
    const Vec2 place = scene.hold({up}, 30).feet();
    CHECK(scene.wait(10 * ticks_per_second).feet() == place);
    scene.hold({left, shoot});
    CHECK(scene.world.shots.at(0).velocity.x < 0);
    CHECK(scene.body() == "Climb");
    CHECK(scene.feet() == place);
}

TEST_CASE("Jump leaves a ladder even with Up held, and with Down it lets go") {
    Scene scene = shaft();
    CHECK(scene.hold({up}, 15).hold({up, jump}, 5).body() == "Jump");
    scene.hold_until({up, jump}, "Climb").hold({down}).hold({down, jump}, 5);
    CHECK(scene.body() == "Fall");
}

TEST_CASE("Down takes a ladder in the air, and a blow knocks the hero off") {
    Scene scene = shaft();
    CHECK(scene.hold({jump}, 10).hold({down}).body() == "Climb");
    scene.damage().hold_until({}, "Stand");
    CHECK(scene.feet().y == 144);
}

}  // namespace
}  // namespace pushdown::ladders_test
