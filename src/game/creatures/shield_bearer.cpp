// Stops every shot from the front, and turns slowly. Kick it, or get behind it.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::shield_bearer {

struct ShieldBearerTuning {
    Count health;
    Distance sight;
    Speed speed;
    Duration turn;
    Distance reach;
    Duration wind_up;
    Speed bash_speed;
    Duration bash;
    FIELDS(health, sight, speed, turn, reach, wind_up, bash_speed, bash)
};

struct Bash : Attack {};

struct Block : Within<Alive> {
    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age >= creature.flinch_time()) return pop;
        return stay;
    }
};

struct Guard : Within<Alive> {
    auto update(Creature& creature) -> Next<Push<Turn>, Push<Bash>> {
        const auto& bearer = creature.tuning.get<ShieldBearerTuning>();
        const auto hero = creature.sees_hero(bearer.sight);
        if (!hero) return stay;
        if (!creature.faces(*hero)) return push(Turn{bearer.turn});
        if (magnitude(hero->x) <= bearer.reach)
            return push(Bash{{Quarry::hero, bearer.wind_up, bearer.bash_speed, bearer.bash}});
        creature.walk(bearer.speed);
        return stay;
    }

    auto on(Creature&, const Blocked&) -> Next<Push<Block>> { return push(Block{}); }
};

extern constinit const Species species{
    .name = "shield_bearer",
    .size = {18, 26},
    .nature = Nature::machine,
    .health = health_from<ShieldBearerTuning>,
    .machine = machine_of<Guard, Turn, Bash, WindUp, Block, Flinch, Dying, Gone>,
    .blocks =
        [](const CreatureData& self, const Blow& blow) {
            return blow.kind != BlowKind::kick && blow.way.x * sign(self.facing) < 0;
        },
};

}  // namespace pushdown::creatures::shield_bearer
