// The steps of getting a meal. Each does one thing and pops, without knowing who pushed it, so
// the hunter and the scavenger can put them in different orders.
#pragma once

#include "game/creatures/common.hpp"
#include "game/creatures/feeding_tuning.hpp"

namespace pushdown::creatures {

struct Approach {
    using ParentState = Alive;

    Quarry quarry;
    double speed;
    FIELDS(quarry, speed)

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        const auto way = creature.finds(quarry);
        if (!way || creature.reaches(quarry)) return pop;
        if (quarry != Quarry::hero && creature.provoked()) return pop;
        if (age >= creature.tuning.get<FeedingTuning>().patience) {
            creature.lose_interest();
            return pop;
        }
        if (magnitude(way->x) <= speed) return stay;  // Right below it; a step would overshoot.
        creature.face(*way);
        creature.walk(speed);
        return stay;
    }
};

struct PickUp : Within<Alive> {
    void enter(Creature& creature) { creature.face(creature.finds(Quarry::meat).value_or(Vec2{})); }

    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age < creature.tuning.get<FeedingTuning>().pick_up) return stay;
        creature.take_meat();  // Unless someone was quicker.
        return pop;
    }
};

struct Eat : Within<Alive> {
    void enter(Creature& creature) { creature.play({"bite"_sound}); }

    auto update(Creature& creature, Age age) -> Next<Pop> {
        const auto& feeding = creature.tuning.get<FeedingTuning>();
        if (age < feeding.eat) return stay;
        creature.self.carries_meat = false;
        creature.self.fed = feeding.appetite;
        return pop;
    }
};

/// The next step towards having the quarry.
inline auto go_for(Creature& creature, Quarry quarry, double speed)
    -> Next<Push<Approach>, Push<Attack>, Push<PickUp>> {
    const auto& feeding = creature.tuning.get<FeedingTuning>();
    if (!creature.reaches(quarry)) return push(Approach{quarry, speed});
    if (quarry == Quarry::meat) return push(PickUp{});
    return push(Attack{quarry, feeding.wind_up, feeding.pounce_speed, feeding.pounce});
}

}  // namespace pushdown::creatures
