#include "support/scene.hpp"

namespace pushdown::feel_test {
namespace {

Scene open_floor() {
    return {"@...................",  //
            "####################"};
}

TEST_CASE("the shipped run is 9 tiles a second, reached in 6 ticks") {
    const auto speed_after = [](int ticks) {
        return open_floor().hold({right}, ticks).world.hero.mover.velocity.x * ticks_per_second /
               tile_size;
    };
    CHECK(speed_after(5) < 8);
    CHECK(speed_after(6) == doctest::Approx(9));
    CHECK(speed_after(60) == doctest::Approx(9));
}

TEST_CASE("the shipped jump is 3.5 tiles, and a finger's tap of 4 ticks is under half of that") {
    CHECK(open_floor().rise({jump}) / tile_size == doctest::Approx(3.5).epsilon(0.01));
    Scene tapped = open_floor();
    const double floor = tapped.feet().y;
    CHECK((floor - tapped.hold({jump}, 4).hold_until({}, "Fall").feet().y) / tile_size < 3.5 / 2);
}

TEST_CASE("the shipped retry takes under a second") {
    Scene scene = open_floor();
    scene.world.hero.health = 1;
    CHECK(scene.damage().hold_until({}, "respawn"_sound).world.tick.seconds() < 1);
}

}  // namespace
}  // namespace pushdown::feel_test
