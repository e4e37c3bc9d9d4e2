// Small and harmless. The hunter's food.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::prey {

struct PreyTuning {
    Count health;
    Speed speed;
    Duration graze;
    Distance wariness;
    Speed flee_speed;
    Duration flee;
    FIELDS(health, speed, graze, wariness, flee_speed, flee)
};

struct Flee : Within<Alive> {
    auto update(Creature& creature, Age age) -> Next<Pop> {
        const auto& prey = creature.tuning.get<PreyTuning>();
        if (age >= prey.flee) return pop;
        creature.walk(prey.flee_speed);
        return stay;
    }
};

struct Graze : Within<Alive> {
    auto update(Creature& creature, Age age) -> Next<Push<Flee>> {
        const auto& prey = creature.tuning.get<PreyTuning>();
        auto threat = creature.sees_hero(prey.wariness);
        if (!threat) threat = creature.sees_creature("hunter", prey.wariness);
        if (threat) {
            creature.face(*threat * -1);
            return push(Flee{});
        }
        if (age.time.every(prey.graze + Ticks{1})) creature.turn_round();
        creature.walk(prey.speed);
        return stay;
    }
};

extern constinit const Species species{
    .name = "prey",
    .size = {10, 9},
    .nature = Nature::animal,
    .health = health_from<PreyTuning>,
    .machine = machine_of<Graze, Flee, Flinch, Dying, Rebuild<Graze>>,
};

}  // namespace pushdown::creatures::prey
