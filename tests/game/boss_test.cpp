#include "support/scene.hpp"

#include "game/creatures/traits.hpp"

namespace pushdown::boss_test {
namespace {

struct Fight : Scene {
    Fight()
        : Scene{"......@......B........",  //
                "######################"} {}

    const auto& boss() const { return creature().machine; }

    Fight& until(std::string_view top, Buttons buttons = {}) {
        hold_until(buttons, [&] { return boss().name() == top; });
        return *this;
    }

    /// Kicks it, and lands beside it, facing it.
    Fight& kick() {
        const Box box = creature().mover.box();
        drop_from({box.left, box.top - 6}).wait().hold_until({down, right}, "kick"_sound);
        drop_from({box.left > 60 ? box.left - 30 : box.right + 30, 16}).world.hero.facing =
            box.left > 60 ? Facing::right : Facing::left;
        hold_until({}, "Stand");
        return *this;
    }

    int harm_of_shot(Buttons held) {
        const int before = creature().health;
        hold(held, 2).hold(held | Buttons{shoot}).hold(held, 15);
        return before - creature().health;
    }
};

TEST_CASE("the boss sleeps until the hero is near, and then roars") {
    Fight fight;
    CHECK(fight.drop_from({8, 16}).wait(60).doing() == "Sleep");
    CHECK(fight.hold_until({right}, "roar"_sound).doing() == "PhaseOne Roar");
}

TEST_CASE("its volley must be ducked, and the waves of its slam cannot be") {
    Fight fight;
    CHECK(fight.until("WindUp").doing() == "PhaseOne Volley WindUp");
    CHECK(Fight{fight}.hold_until({}, "hurt"_sound).count("slam"_sound) == 0);
    CHECK(fight.until("Slam", {down}).hearts_lost() == 0);
    fight.drop_from({8, 16}).hold_until({down}, "slam"_sound);
    CHECK(fight.hold_until({down}, "hurt"_sound).count("slam"_sound) == 1);
}

TEST_CASE("a kick staggers an attack, which then goes on where it stopped") {
    Fight fight;
    fight.until("Volley", {down}).kick();
    CHECK(fight.doing() == "PhaseOne Volley Stagger");
    const auto rounds_left = static_cast<int>(field_of(fight.boss(), "rounds"));
    const auto fired = fight.count("enemy_shot"_sound);
    CHECK(rounds_left > 0);
    fight.until("Roar", {down}).until("PhaseOne", {down});
    CHECK(fight.count("enemy_shot"_sound) == fired + rounds_left);
}

TEST_CASE("a slam that is kicked out of the air leaps again before it makes waves") {
    Fight fight;
    fight.until("Slam", {down}).wait(5);
    fight.kick();
    REQUIRE(fight.doing() == "PhaseOne Slam Stagger");
    const auto leaps = fight.count("lunge"_sound);
    CHECK(fight.hold_until({}, "slam"_sound).count("lunge"_sound) == leaps + 1);
}

TEST_CASE("a plain jump clears a rush, even in a corner and with loose timing") {
    Fight fight;
    fight.whole("cannon.damage") = (fight.whole("boss.health") + 2) / 3;
    fight.until("WindUp").kick().harm_of_shot({down});
    fight.drop_from({8, 16});
    fight.until("Rush");
    int safe_ticks = 0;
    for (; fight.boss().name() == "Rush"; fight.wait()) {
        Fight jumper{fight};
        jumper.until("Recover", {jump}).hold_until({}, "Stand");
        safe_ticks += fight.hearts_lost() == 0 && jumper.hearts_lost() == 0 ? 1 : 0;
    }
    CHECK(safe_ticks >= 8);
}

TEST_CASE("only a ducking shot at a staggered boss does harm") {
    Fight fight;
    CHECK(fight.until("Roar").kick().doing() == "PhaseOne Roar");
    CHECK(fight.harm_of_shot({down}) == 0);
    CHECK(fight.until("WindUp").kick().creature().health == fight.whole("boss.health"));
    CHECK(fight.harm_of_shot({}) == 0);
    CHECK(fight.harm_of_shot({down}) == fight.whole("cannon.damage"));

    SUBCASE("and the attack that it interrupted cannot be kicked again") {
        CHECK(fight.until("WindUp").kick().boss().name() != "Stagger");
    }
}

TEST_CASE("it has three phases with attacks of their own, and its death clears the level") {
    Fight fight;
    fight.world.rules.damage = Damage::off;
    fight.whole("cannon.damage") = (fight.whole("boss.health") + 2) / 3;
    for (const std::string_view attack :
         {"PhaseOne Volley WindUp", "PhaseTwo Rush WindUp", "PhaseThree Slam WindUp"}) {
        CHECK(fight.until("WindUp").doing() == attack);
        fight.hold_until({}, [&] {
            return traits_of(fight.creature()).prompt == "{down}" &&
                   fight.boss().name() == "WindUp";
        });
        CHECK(fight.kick().harm_of_shot({down}) > 0);
    }
    CHECK(fight.hold_until({}, "cleared"_sound).doing() == "Defeated");
    CHECK(fight.count("explosion"_sound) > 7);
}

TEST_CASE("once wounded, it is on guard for its own time, whatever the animals' grudge is") {
    for (const int grudge : {3, 3000}) {
        for (const int damage : {1, (Fight{}.whole("boss.health") + 2) / 3}) {
            INFO("grudge ", grudge, ", damage ", damage);
            Fight fight;
            fight.world.rules.damage = Damage::off;
            fight.whole("feeding.grudge") = grudge;
            fight.whole("cannon.damage") = damage;
            fight.until("WindUp").kick().hold({down}, 2).hold({down, shoot});
            const Ticks got_up = fight.until("Roar", {down}).world.tick;
            fight.hold_until({}, [&] { return !fight.creature().guard.running(); });
            const Ticks guarded = fight.world.tick - got_up;
            CHECK(std::abs((guarded - fight.ticks("boss.guard")).count) <= 1);
        }
    }
}

}  // namespace
}  // namespace pushdown::boss_test
