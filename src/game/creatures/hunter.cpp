// Why a stack matters: Hunt is pushed over Wander or Rest, and when it pops that state goes on
// with its age intact. Nothing remembers a "previous state".
#include "game/creatures/feeding.hpp"

namespace pushdown::creatures::hunter {

struct HunterTuning {
    Count health;
    Speed speed;
    Speed chase_speed;
    Duration wander;
    Duration rest;
    Duration growl;
    FIELDS(health, speed, chase_speed, wander, rest, growl)
};

namespace {

bool wants_to_hunt(const Creature& creature) {
    return creature.hungry() || creature.provoked();
}

std::optional<Quarry> best_quarry(const Creature& creature) {
    for (const Quarry quarry : {Quarry::hero, Quarry::meat, Quarry::prey})
        if (creature.finds(quarry)) return quarry;
    return std::nullopt;
}

void prowl(Creature& creature) {
    if (!creature.walk(creature.tuning.get<HunterTuning>().speed)) creature.turn_round();
}

}  // namespace

struct Search : Within<Alive> {
    auto update(Creature& creature, Age age) -> Next<Pop> {
        const bool sniffed = age >= creature.tuning.get<HunterTuning>().growl;
        if (creature.provoked() || (sniffed && best_quarry(creature))) return pop;
        if (age >= creature.tuning.get<FeedingTuning>().patience) {
            creature.lose_interest();
            return pop;
        }
        prowl(creature);
        return stay;
    }
};

struct Hunt : Within<Alive> {
    bool searched = false;
    FIELDS(searched)

    void enter(Creature& creature) { creature.play({"growl"_sound}); }

    // Runs again each time a step pops, and picks the next from how things stand.
    auto update(Creature& creature, Age age)
        -> Next<Push<Search>, Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop> {
        const auto& hunter = creature.tuning.get<HunterTuning>();
        if (age < hunter.growl) return stay;
        if (creature.self.carries_meat) return push(Eat{});
        if (!wants_to_hunt(creature)) return pop;
        if (const auto quarry = best_quarry(creature); quarry && (searched || creature.provoked()))
            return go_for(creature, *quarry, hunter.chase_speed);
        searched = true;
        return push(Search{});
    }
};

struct Idle : Within<Alive> {
    auto pre_update(Creature& creature) -> Next<Push<Hunt>> {
        if (wants_to_hunt(creature)) return push(Hunt{});
        return stay;
    }
};

struct Wander : Within<Idle> {
    void update(Creature& creature) { prowl(creature); }
};

struct Rest : Within<Idle> {
    static auto enter_from(Creature& creature, const Wander&, Age age) -> Next<Rest> {
        if (age >= creature.tuning.get<HunterTuning>().wander) return Rest{};
        return stay;
    }

    auto update(Creature& creature, Age age) -> Next<Wander> {
        if (age >= creature.tuning.get<HunterTuning>().rest) return Wander{};
        return stay;
    }
};

extern constinit const Species species{
    .name = "hunter",
    .size = {28, 18},
    .nature = Nature::animal,
    .health = health_from<HunterTuning>,
    .machine = machine_of<Wander, Rest, Hunt, Search, Approach, Attack, WindUp, PickUp, Eat, Flinch,
                          Dying, Gone>,
};

}  // namespace pushdown::creatures::hunter
