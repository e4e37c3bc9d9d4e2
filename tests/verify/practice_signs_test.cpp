// The signs of the practice map.
#include "verify/sign_reader.hpp"

namespace pushdown::practice_signs_test {
namespace {

// clang-format off
const Following practice{
    {"Run at the gap, and press {down} just before it to slide through", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({right}, delay).hold({right, down}, 2 * ticks_per_second);
            return again.along() > 9;
        }));
    }},
    {"Jump at a wall and hold toward it. Press {jump} to kick off, and again at the other wall.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.kick_up(8, delay);
            return again.below() <= -9;
        }));
    }},
    {"Run, jump at the edge, then press {dash} in the air", [](SignReader& hero) {
        hero.go({right}, 3.5);
        const auto crosses = [](SignReader& again, int delay, Buttons then) {
            again.hold({right, jump}, delay).hold(then);
            again.land({right});
            return again.below() == 0 && again.along() > 11;
        };
        CHECK(hero.manages([&](SignReader& again, int delay) { return crosses(again, delay, {right, dash}); }));
        CHECK(!hero.manages([&](SignReader& again, int delay) { return crosses(again, delay, {right}); }));
    }},
    {"Walk on, and press {slash} as a shot comes close, to knock it back", [](SignReader& hero) {
        hero.wait(3 * ticks_per_second);
        CHECK(hero.world.shots.empty());
        CHECK(hero.world.score.hits_taken == 0);
        hero.hold_until({right}, "wind_up"_sound).hold({right}, 15);
        hero.hold_until({}, "enemy_shot"_sound);
        hero.hold_until({}, [&] { return hero.world.shots.at(0).centre.x < hero.feet().x + 4 * tile_size; });
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.wait(delay).hold({slash});
            again.up_to(ticks_per_second, {}, [&] { return again.wounded("turret"); });
            return again.wounded("turret");
        }));
    }},
    {"Pause to see the chart that you have grown", [](SignReader& hero) {
        CHECK(abilities_on_offer(hero.level) == Abilities::parse("slide, wall_jump, dash, slash"));
    }},
};
// clang-format on

TEST_CASE("doing what a sign of the practice map says works and costs no heart") {
    follow_signs("practice", practice);
}

}  // namespace
}  // namespace pushdown::practice_signs_test
