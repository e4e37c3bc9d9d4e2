// The signs of the first act.
#include "game/creatures/traits.hpp"
#include "verify/sign_reader.hpp"
#include "view/camera.hpp"

namespace pushdown::first_act_signs_test {
namespace {

/// Walks down to the Warden, and waits near it for the prompt.
void meet_warden(SignReader& hero) {
    hero.drop_down();
    const CreatureData& warden = hero.nearest("boss");
    hero.hold_until({left}, [&] { return hero.feet().x - warden.mover.feet.x < 6 * tile_size; });
    hero.hold_until({}, [&] { return traits_of(warden).prompt == "{down}"; });
}

// clang-format off
const Following rooftops{
    {"Run with {left} and {right}", [](SignReader& hero) {
        hero.go({right}, 5);
        hero.hold_until({left}, [&] { return hero.along() <= 0; });
    }},
    {"Hold {jump} to jump high", [](SignReader& hero) {
        hero.hold({Button::jump, right}, 25).hold_until({}, "Stand");
        CHECK(hero.below() == -2);
    }},
    {"Hold {down} to duck and crawl", [](SignReader& hero) { hero.go({down, right}, 8); }},
    {"Press {shoot} to shoot", [](SignReader& hero) {
        hero.fire({}, 3);
        CHECK(hero.killed("walker") == 1);
    }},
    {"Hold {shoot}, then let go: big shot! Hold {up} to aim upward.", [](SignReader& hero) {
        hero.fire_charged({});
        CHECK(hero.killed("walker") >= 2);
        CHECK(hero.hold({up, shoot}).world.shots.back().velocity.y < 0);
    }},
    {"Jump, then press {down} to dive-kick through the cracked floor", [](SignReader& hero) {
        CHECK(hero.can_kick({}, "smash"_sound));
    }},
    {"Jump at the flyer, then press {down}: a dive-kick bounces off it", [](SignReader& hero) {
        CHECK(hero.can_kick({right}, "kick"_sound));
    }},
    {"On planks, {down} + {jump} drops through", [](SignReader& hero) {
        hero.hold({down}, 5).hold({down, Button::jump}).wait(ticks_per_second);
        CHECK(hero.below() > 3);
    }},
    {"Dive-kick onto a spring to fly even higher", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.dive_kick({right}, delay);
            return again.did("spring"_sound) && again.rise({}) > 8 * tile_size;
        }));
    }},
    {"Drop down, duck under the turret's fire, and shoot back", [](SignReader& hero) {
        hero.drop_down();
        hero.hold_until({down}, "enemy_shot"_sound).hold({down}, 2 * ticks_per_second);
        hero.fire({down}, 8);
        CHECK(hero.killed("turret") == 1);
    }},
};

const Following foundry{
    {"Hold {down} to duck under fire, and press {shoot} to fire back.", [](SignReader& hero) {
        hero.hold_until({down, right}, "enemy_shot"_sound).hold({down}, 2 * ticks_per_second);
        hero.fire({down}, 8);
        CHECK(hero.killed("turret") == 1);
    }},
    {"Drop down, crawl in, and shoot ahead.", [](SignReader& hero) {
        hero.drop_down();
        hero.fire({down, right}, 25);
        CHECK(hero.along() > 15);
        CHECK(hero.killed("walker") == 2);
    }},
    {"Get under a flyer, then hold {up} and press {shoot} to fire upward.", [](SignReader& hero) {
        hero.go({right}, 5.3);
        hero.fire({up}, 3);
        CHECK(hero.killed("flyer") == 1);
    }},
    {"Shields stop shots. Kick it, or get behind it.", [](SignReader& hero) {
        hero.drop_down();
        hero.fire({}, 3);
        CHECK(hero.did("deflect"_sound));
        CHECK_FALSE(hero.wounded("shield_bearer"));
        hero.go({right}, 4);
        CHECK(hero.can_kick({right}, "kick"_sound));
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({right}, delay).hold({right, Button::jump}, 30);
            again.land({right});
            again.hold({left}).wait(2);
            again.fire({}, 2);
            return again.wounded("shield_bearer");
        }));
    }},
    {"Wait here, and watch the hunter catch its dinner.", [](SignReader& hero) {
        hero.hold_until({}, [&] { return hero.nearest("hunter").carries_meat; });
    }},
    {"Step down, duck, and shoot the rabbit. Its meat heals, if you beat the bird to it.", [](SignReader& hero) {
        hero.world.hero.health -= 1;
        hero.drop_down();
        while (hero.world.tick.seconds() < 3 && !hero.did("poof"_sound)) hero.fire({down}, 1);
        CHECK_FALSE(hero.nearest("prey").alive());
        hero.hold_until({right}, "heal"_sound);
    }},
    {"Drop down and duck. Hold {shoot}, then let go: one shot for the whole row.", [](SignReader& hero) {
        hero.drop_down();
        hero.fire_charged({down});
        CHECK(hero.killed("turret") == 4);
    }},
};

const Following core{
    {"Jump, then {down}: a dive-kick smashes cracked blocks.", [](SignReader& hero) {
        CHECK(hero.can_kick({}, "smash"_sound));
    }},
    {"Walls crack too.", [](SignReader& hero) { CHECK(hero.can_kick({right}, "smash"_sound)); }},
    {"Look before you smash.", [](SignReader& hero) {
        Camera camera;
        camera.cut({hero.world, hero.level, hero.tuning});
        const Box screen = Box{0, 0, screen_size.x, screen_size.y} + camera.corner();
        CHECK(hero.level.grid.any_cell({hero.sign.x, hero.sign.y, screen.right, screen.bottom - tile_size / 2.0},
                       [&](Cell cell) { return hero.level.grid.at(cell) == Tile::spikes; }));
    }},
    {"One block, one bounce.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.dive_kick({left}, delay);
            return again.did("smash"_sound) && again.world.score.chain == 1;
        }));
    }},
    {"No shield faces up.", [](SignReader& hero) {
        hero.dive_kick({right}, 8);
        hero.land();
        hero.hold_until({left}, [&] { return !hero.grounded(); });  // Into the hole.
        hero.land();
        const Mover& bearer = hero.nearest("shield_bearer").mover;
        hero.hold_until({right}, [&] { return bearer.feet.x - hero.feet().x < 4 * tile_size; });
        CHECK(hero.can_kick({right}, "kick"_sound));
    }},
    {"Dig down to go up: dive-kick onto the buried springs.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.dive_kick({left}, delay);
            again.wait(10).hold({down});
            again.up_to(ticks_per_second, {}, [&] { return again.did("spring"_sound); });
            again.land({left});
            return again.below() == -5;
        }));
    }},
    {"Dive-kick down three floors, then stop: a cracked wall hides a parcel.", [](SignReader& hero) {
        for (const double floor : {4, 8, 12}) {
            const auto through = [&] { return hero.below() > floor - 3; };
            for (int kicks = 0; kicks < 8 && !through(); ++kicks) {
                hero.dive_kick({right}, 8);
                hero.land({right});
            }
            REQUIRE(hero.below() == floor);
        }
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({left}, delay);
            for (int kicks = 0; kicks < 3 && !again.did("parcel"_sound); ++kicks) {
                again.dive_kick({left}, 8);
                again.land({left});
                again.hold({left}, 30);
            }
            return again.did("parcel"_sound);
        }));
    }},
};

const Following boss{
    {"Dive-kick the Warden when {down} shows over its head.", [](SignReader& hero) {
        meet_warden(hero);
        CHECK(hero.can_kick({left}, "stagger"_sound));
    }},
    {"A kick drops its core out. Land, hold {down} and press {shoot} to hit it.", [](SignReader& hero) {
        meet_warden(hero);
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.dive_kick({left}, delay);
            again.land();
            again.fire({down}, 4);
            return again.wounded("boss");
        }));
    }},
};
// clang-format on

TEST_CASE("doing what a sign of the first act says works and costs no heart") {
    follow_signs("rooftops", rooftops);
    follow_signs("foundry", foundry);
    follow_signs("core", core);
    follow_signs("boss", boss);
}

}  // namespace
}  // namespace pushdown::first_act_signs_test
