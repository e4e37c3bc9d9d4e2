// Stands at each sign of the cableway and the beacon, and does just what it says.
#include <map>

#include "support/scene.hpp"
#include "verify/shipped.hpp"

namespace pushdown::upper_signs_test {
namespace {

/// Gives how far from the sign the hero ends, in tiles.
Vec2 from_sign(const Scene& hero) {
    return (hero.feet() - hero.level.start) * (1.0 / tile_size);
}

using Following = std::map<std::string_view, void (*)(Scene&)>;

/// Each delay is tried from the same moment, since a person's timing varies.
void check_leap(const Scene& from, int earliest, int latest, double tiles) {
    for (int delay = earliest; delay <= latest; ++delay) {
        INFO("dashing after ", delay, " ticks");
        Scene hero = from;
        hero.hold({right, jump}, delay).hold({right, dash});
        hero.hold_until({right}, [&] { return hero.grounded(); });
        CHECK(from_sign(hero).y == 0);
        CHECK(from_sign(hero).x > tiles);
    }
}

void check_opens_door(Scene& hero, double door, const std::function<void(Scene&)>& act) {
    Scene idle = hero;
    CHECK(from_sign(idle.hold({right}, 70)).x < door);
    act(hero);
    CHECK(from_sign(hero.hold({right}, 70)).x > door);
}

// clang-format off
const Following cableway{
    {"Press {jump} at the edge, then {dash} in the air", [](Scene& hero) {
        check_leap(hero.hold({right}, 10), 15, 30, 9);
    }},
    {"A long leap: {dash}, {jump} at once, then {dash} again at the top", [](Scene& hero) {
        check_leap(hero.hold({right, dash}, 5), 16, 32, 12);
    }},
    {"The brake is off down there. Keep running!", [](Scene& hero) {
        hero.hold({right}, 90);
        Scene dawdler = hero;
        CHECK(dawdler.wait(90).hearts_lost() > 0);
        hero.hold({right}, 10).hold({right, jump}, 25).wait(15);
        CHECK(from_sign(hero).x > 13);
    }},
};

const Following beacon{
    {"A shot works a switch too: hold {up} and press {shoot}", [](Scene& hero) {
        check_opens_door(hero, 6, [](Scene& each) { each.hold({up, shoot}).hold({up}, 30); });
    }},
    {"Only {slash} works a caged switch", [](Scene& hero) {
        hero.hold({shoot}).wait(20);
        check_opens_door(hero, 4, [](Scene& each) { each.hold({slash}).wait(20); });
    }},
    {"Keep tapping {slash} to send its shots back at the switch", [](Scene& hero) {
        for (int tap = 0; tap < 13; ++tap) hero.hold({slash}).wait(10);
        hero.hold({right, jump}, 20).hold({right}).hold({right, jump}, 25).hold({right}, 60);
        CHECK(from_sign(hero).x > 7);
    }},
};
// clang-format on

void follow_signs(std::string_view stage, const Following& following) {
    const Level level = load_map(shipped_assets(), stage).level;
    std::size_t followed = 0;
    for (const Thing& thing : level.things) {
        if (!thing.is(things::sign)) continue;
        INFO(stage, ": ", thing.text);
        REQUIRE_MESSAGE(following.contains(thing.text), "say here how to follow this sign");
        ++followed;
        Scene hero{"@"};
        hero.level = level;
        hero.level.start = thing.feet;
        hero.world = begin(hero.level, hero.tuning);
        following.at(thing.text)(hero.give("slide, wall_jump, dash, slash").wait());
        CHECK(hero.hearts_lost() == 0);
    }
    CHECK(followed == following.size());
}

TEST_CASE("doing what a sign of the cableway or the beacon says works and costs no heart") {
    follow_signs("cableway", cableway);
    follow_signs("beacon", beacon);
}

}  // namespace
}  // namespace pushdown::upper_signs_test
