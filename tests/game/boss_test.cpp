#include "support/scene.hpp"

namespace pushdown {
namespace {

struct Fight : Scene {
    Fight()
        : Scene{"......@......B........",  //
                "######################"} {}

    const Boss& boss() const { return std::get<Boss>(world.creatures.at(0).mind); }

    Fight& until(std::string_view top, Buttons buttons = {}) {
        hold_until(buttons, [&] { return boss().name() == top; });
        return *this;
    }

    /// Kicks it, and lands beside it, facing it.
    Fight& kick() {
        const Box box = creature().mover.box();
        drop_from({box.left, box.top - 6}).wait().hold_until({down, right}, Event::Kind::kick);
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
    CHECK(fight.drop_from({8, 16}).wait(60).mind() == "Sleep");
    CHECK(fight.hold_until({right}, Event::Kind::roar).mind() == "PhaseOne Roar");
}

TEST_CASE("its volley must be ducked, and the waves of its slam cannot be") {
    Fight fight;
    CHECK(fight.until("WindUp").mind() == "PhaseOne Volley WindUp");
    CHECK(Fight{fight}.hold_until({}, Event::Kind::hurt).count(Event::Kind::slam) == 0);
    CHECK(fight.until("Slam", {down}).hearts_lost() == 0);
    fight.drop_from({8, 16}).hold_until({down}, Event::Kind::slam);
    CHECK(fight.hold_until({down}, Event::Kind::hurt).count(Event::Kind::slam) == 1);
}

TEST_CASE("a kick staggers an attack, which then goes on where it stopped") {
    Fight fight;
    fight.until("Volley", {down}).kick();
    CHECK(fight.mind() == "PhaseOne Volley Stagger");
    const int rounds_left = fight.boss().find<Volley>()->rounds;
    const auto fired = fight.count(Event::Kind::enemy_shot);
    CHECK(rounds_left > 0);
    fight.until("Roar", {down}).until("PhaseOne", {down});
    CHECK(fight.count(Event::Kind::enemy_shot) == fired + rounds_left);
}

TEST_CASE("a slam that is kicked out of the air leaps again before it makes waves") {
    Fight fight;
    fight.until("Slam", {down}).wait(5);
    fight.kick();
    REQUIRE(fight.mind() == "PhaseOne Slam Stagger");
    const auto leaps = fight.count(Event::Kind::lunge);
    CHECK(fight.hold_until({}, Event::Kind::slam).count(Event::Kind::lunge) == leaps + 1);
}

TEST_CASE("a plain jump clears a rush, even in a corner and with loose timing") {
    Fight fight;
    fight.tuning.cannon.damage = {(fight.tuning.boss.health + 2) / 3};
    fight.until("WindUp").kick().harm_of_shot({down});
    fight.drop_from({8, 16});
    fight.until("Rush");
    int safe_ticks = 0;
    for (; fight.boss().is<Rush>(); fight.wait()) {
        Fight jumper{fight};
        jumper.until("Recover", {jump}).hold_until({}, "Stand");
        safe_ticks += fight.hearts_lost() == 0 && jumper.hearts_lost() == 0 ? 1 : 0;
    }
    CHECK(safe_ticks >= 8);
}

TEST_CASE("only a ducking shot at a staggered boss does harm") {
    Fight fight;
    CHECK(fight.until("Roar").kick().mind() == "PhaseOne Roar");
    CHECK(fight.harm_of_shot({down}) == 0);
    CHECK(fight.until("WindUp").kick().creature().health == fight.tuning.boss.health.value);
    CHECK(fight.harm_of_shot({}) == 0);
    CHECK(fight.harm_of_shot({down}) == fight.tuning.cannon.damage.value);

    SUBCASE("and the attack that it interrupted cannot be kicked again") {
        CHECK(fight.until("WindUp").kick().boss().name() != "Stagger");
    }
}

TEST_CASE("it has three phases with attacks of their own, and its death clears the level") {
    Fight fight;
    fight.world.rules.damage = Damage::off;
    fight.tuning.cannon.damage = {(fight.tuning.boss.health + 2) / 3};
    for (const std::string_view attack :
         {"PhaseOne Volley WindUp", "PhaseTwo Rush WindUp", "PhaseThree Slam WindUp"}) {
        CHECK(fight.until("WindUp").mind() == attack);
        fight.hold_until({}, [&] {
            return fight.boss().can_be_kicked(fight.creature()) && fight.boss().is<WindUp>();
        });
        CHECK(fight.kick().harm_of_shot({down}) > 0);
    }
    CHECK(fight.hold_until({}, Event::Kind::cleared).mind() == "Defeated");
    CHECK(fight.count(Event::Kind::explosion) > 7);
}

TEST_CASE("once wounded, it is on guard for its own time, whatever the animals' grudge is") {
    for (const int grudge : {3, 3000}) {
        for (const int damage : {1, (shipped_tuning().boss.health + 2) / 3}) {
            INFO("grudge ", grudge, ", damage ", damage);
            Fight fight;
            fight.world.rules.damage = Damage::off;
            fight.tuning.feeding.grudge.count = grudge;
            fight.tuning.cannon.damage = {damage};
            fight.until("WindUp").kick().hold({down}, 2).hold({down, shoot});
            const Ticks got_up = fight.until("Roar", {down}).world.tick;
            fight.hold_until({}, [&] { return !fight.creature().guard.running(); });
            const Ticks guarded = fight.world.tick - got_up;
            CHECK(std::abs((guarded - fight.tuning.boss.guard).count) <= 1);
        }
    }
}

}  // namespace
}  // namespace pushdown
