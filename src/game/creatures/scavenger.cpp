// Never hunts, but runs for any meat, and pecks a hero who gets there first.
#include "game/creatures/feeding.hpp"

namespace pushdown::creatures::scavenger {

struct ScavengerTuning {
    Count health;
    Speed chase_speed;
    Duration squawk;
    FIELDS(health, chase_speed, squawk)
};

struct Forage : Within<Alive> {
    auto update(Creature& creature, Age age)
        -> Next<Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop> {
        const auto& scavenger = creature.tuning.get<ScavengerTuning>();
        const auto& feeding = creature.tuning.get<FeedingTuning>();
        if (age < scavenger.squawk) return stay;
        if (creature.self.carries_meat) return push(Eat{});
        if (creature.provoked()) return go_for(creature, Quarry::hero, scavenger.chase_speed);
        if (!creature.hungry()) return pop;
        if (creature.finds(Quarry::meat))
            return go_for(creature, Quarry::meat, scavenger.chase_speed);

        // The meat is gone, and whoever stands near gets the blame.
        creature.lose_interest();
        if (creature.sees_hero(feeding.reach)) creature.self.grudge = feeding.grudge;
        return stay;
    }
};

struct Lurk : Within<Alive> {
    auto update(Creature& creature) -> Next<Push<Forage>> {
        if (creature.provoked() || (creature.hungry() && creature.finds(Quarry::meat)))
            return push(Forage{});
        return stay;
    }
};

extern constinit const Species species{
    .name = "scavenger",
    .size = {14, 16},
    .nature = Nature::animal,
    .health = health_from<ScavengerTuning>,
    .machine = machine_of<Lurk, Forage, Approach, Attack, WindUp, PickUp, Eat, Flinch, Dying, Gone>,
};

}  // namespace pushdown::creatures::scavenger
