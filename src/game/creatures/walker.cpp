// Walks up and down. Shoot it, or kick it.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::walker {

struct WalkerTuning {
    Count health;
    Speed speed;
    Duration turn;
    FIELDS(health, speed, turn)
};

struct Patrol : Within<Alive> {
    auto update(Creature& creature) -> Next<Push<Turn>> {
        const auto& walker = creature.tuning.get<WalkerTuning>();
        if (!creature.walk(walker.speed)) return push(Turn{walker.turn});
        return stay;
    }
};

extern constinit const Species species{
    .name = "walker",
    .size = {16, 18},
    .nature = Nature::machine,
    .health = health_from<WalkerTuning>,
    .machine = machine_of<Patrol, Turn, Flinch, Dying, Gone>,
};

}  // namespace pushdown::creatures::walker
