// Fires at head height. Duck.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::turret {

struct TurretTuning {
    Count health;
    Distance sight;
    Duration reload;
    Duration wind_up;
    Count rounds;
    Duration recoil;
    FIELDS(health, sight, reload, wind_up, rounds, recoil)
};

struct Watch : Within<Alive> {
    Ticks loaded_at;  ///< Of its age, which stands still while it shoots.
    FIELDS(loaded_at)

    auto update(Creature& creature, Age age) -> Next<Push<Shoot>> {
        const auto& turret = creature.tuning.get<TurretTuning>();
        const auto hero = creature.sees_hero(turret.sight);
        if (age < loaded_at || !hero) return stay;
        creature.face(*hero);
        loaded_at = age.time + turret.reload;
        return push(Shoot{{12, -20}, {1, 0}, turret.wind_up, turret.recoil, turret.rounds});
    }
};

extern constinit const Species species{
    .name = "turret",
    .size = {16, 24},
    .nature = Nature::machine,
    .health = health_from<TurretTuning>,
    .machine = machine_of<Watch, Shoot, WindUp, Flinch, Dying, Gone>,
};

}  // namespace pushdown::creatures::turret
