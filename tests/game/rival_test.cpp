#include <set>

#include "support/duel.hpp"

namespace pushdown::rival_test {
namespace {

TEST_CASE("rival: it plays the hero's own machines, with every ability, and not the hero's score") {
    Duel duel;
    duel.give("").world.rules.damage = Damage::off;
    std::set<std::string_view> seen;
    duel.until_glint("Lunge", 2).world.rules.damage = Damage::off;
    for (int tick = 0; tick < 1500; ++tick) {
        duel.wait();
        seen.insert({duel.rival().body.name(), duel.rival().arms.name()});
    }
    for (const char* state : {"Slide", "WallSlide", "Dive", "Dash", "Charge", "Slash", "Duck"})
        CHECK_MESSAGE(seen.contains(state), state);
    CHECK(duel.world.score.shots == 0);
    CHECK(duel.world.score.hits_taken == 0);
}

TEST_CASE("rival: between phases it leaves meat, if the hero is hurt") {
    for (const int hearts_lost : {0, 1}) {
        Duel duel;
        duel.world.hero.health -= hearts_lost;
        duel.world.rules.damage = Damage::off;
        duel.wound_to(duel.whole("rival.health") * 2 / 3);
        CHECK(duel.until("PhaseTwo").world.meat.size() == hearts_lost);
    }
}

TEST_CASE("rival: it keeps attacking whatever has become of the hero's moves") {
    for (const std::string_view dial :
         {"run.speed", "jump.speed", "dash.speed", "slide.speed", "air.gravity", "dive.down_speed",
          "wall_slide.speed", "cannon.speed"}) {
        INFO(dial);
        Duel duel;
        duel.real(dial) = 0;
        duel.until_glint("Sweep", 1).world.rules.damage = Damage::off;
        CHECK(duel.wait(70 * ticks_per_second).count("tell"_sound) >= 4);
    }
}

TEST_CASE("rival: beaten, it falls, gets up to salute with harmless shots, and clears the level") {
    Duel duel;
    duel.world.rules.damage = Damage::off;
    duel.wound_to(0);
    duel.world.rules.damage = Damage::on;
    CHECK(duel.until("Beaten").rival().body.name() == "Dead");
    duel.until("Salute").hold_until({}, "piercing_shot"_sound).wait();
    CHECK(std::ranges::none_of(duel.world.shots, &Shot::hostile));
    CHECK(duel.until("Defeated").world.cleared);
}

TEST_CASE("rival: the hero's death starts the fight again") {
    Duel duel;
    duel.hold_until({}, "death"_sound).world.creatures[0].health = 5;
    duel.hold_until({}, "respawn"_sound);
    CHECK(duel.doing() == "Lurk");
    CHECK(duel.health() == duel.whole("rival.health"));
    CHECK(duel.world.rivals.size() == 1);
}

}  // namespace
}  // namespace pushdown::rival_test
