// The signs of the second act.
#include "verify/sign_reader.hpp"

namespace pushdown::second_act_signs_test {
namespace {

/// Each delay is tried from the same moment, since a person's timing varies.
void check_leap(const SignReader& from, int earliest, int latest, double tiles) {
    for (int delay = earliest; delay <= latest; ++delay) {
        INFO("dashing after ", delay, " ticks");
        SignReader hero = from;
        hero.hold({right, jump}, delay).hold({right, dash});
        hero.hold_until({right}, [&] { return hero.grounded(); });
        CHECK(hero.below() == 0);
        CHECK(hero.along() > tiles);
    }
}

void check_opens_door(SignReader& hero, double door, const std::function<void(SignReader&)>& act) {
    SignReader idle = hero;
    idle.hold({right}, 70);
    CHECK(idle.along() < door);
    act(hero);
    hero.hold({right}, 70);
    CHECK(hero.along() > door);
}

// clang-format off
const Following spillway{
    {"Run, then press {down} to slide through cracked blocks.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({right}, delay).hold({right, down}, 90);
            return again.did("smash"_sound) && again.along() > 9;
        }));
    }},
    {"Slide downhill to gather speed.", [](SignReader& hero) {
        hero.hold({right}, 15).hold({right, down}, 40);
        CHECK(hero.world.hero.mover.velocity.x > hero.real("slide.speed"));
    }},
    {"Press {jump} early in a slide to leap further.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({right}, delay).hold({right, down}, 4).hold({right, jump}, 50);
            return again.grounded() && again.below() == 0 && again.along() > 13;
        }));
    }},
    {"A crawl is slower than this belt. Slide!", [](SignReader& hero) {
        SignReader crawler = hero;
        crawler.hold({left, down}, 3 * ticks_per_second);
        CHECK(crawler.along() > -5);
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({left}, delay).hold({left, down}, 50);
            return again.along() < -6.5;
        }));
    }},
};

const Following scaffolds{
    {"Hold {up} to climb a ladder, or to catch one in the air.", [](SignReader& hero) {
        SignReader jumper = hero;
        jumper.hold({right, jump, up}, 30);
        CHECK(jumper.body() == "Climb");
        hero.hold({right}, 22).hold({up}, 2 * ticks_per_second);
        CHECK(hero.below() == -7);
    }},
    {"Jump at a wall and hold toward it. Press {jump} to kick across.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.kick_up(4, delay);
            return again.below() <= -8;
        }));
    }},
    {"Hold toward a wall to slide down it. Cross over before the spikes.", [](SignReader& hero) {
        CHECK(hero.manages([](SignReader& again, int delay) {
            again.hold({right}, 20).hold({left}, 40 + delay);
            again.land({right});
            return again.below() == 16;
        }));
    }},
};

const Following cableway{
    {"Press {jump} at the edge, then {dash} in the air", [](SignReader& hero) {
        hero.hold({right}, 10);
        check_leap(hero, 15, 30, 9);
    }},
    {"A long leap: {dash}, {jump} at once, then {dash} again at the top", [](SignReader& hero) {
        hero.hold({right, dash}, 5);
        check_leap(hero, 16, 32, 12);
    }},
    {"The brake is off down there. Keep running!", [](SignReader& hero) {
        hero.hold({right}, 90);
        SignReader dawdler = hero;
        CHECK(dawdler.wait(90).hearts_lost() > 0);
        hero.hold({right}, 10).hold({right, jump}, 25).wait(15);
        CHECK(hero.along() > 13);
    }},
};

const Following beacon{
    {"A shot works a switch too: hold {up} and press {shoot}", [](SignReader& hero) {
        check_opens_door(hero, 6, [](SignReader& each) { each.hold({up, shoot}).hold({up}, 30); });
    }},
    {"Only {slash} works a caged switch", [](SignReader& hero) {
        hero.hold({shoot}).wait(20);
        check_opens_door(hero, 4, [](SignReader& each) { each.hold({slash}).wait(20); });
    }},
    {"Keep tapping {slash} to send its shots back at the switch", [](SignReader& hero) {
        for (int tap = 0; tap < 13; ++tap) hero.hold({slash}).wait(10);
        hero.hold({right, jump}, 20).hold({right}).hold({right, jump}, 25).hold({right}, 60);
        CHECK(hero.along() > 7);
    }},
};
// clang-format on

TEST_CASE("doing what a sign of the second act says works and costs no heart") {
    follow_signs("spillway", spillway);
    follow_signs("scaffolds", scaffolds);
    follow_signs("cableway", cableway);
    follow_signs("beacon", beacon);
}

}  // namespace
}  // namespace pushdown::second_act_signs_test
