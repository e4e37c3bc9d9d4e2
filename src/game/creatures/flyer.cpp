// Hangs in the air and drops sparks. Shoot up at it, or bounce on it. It always comes back,
// since the way on may depend on it.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::flyer {

struct FlyerTuning {
    Count health;
    Distance sight;
    Speed bob_speed;
    Duration bob;
    Duration wind_up;
    Duration recoil;
    FIELDS(health, sight, bob_speed, bob, wind_up, recoil)
};

struct Hover : Within<Alive> {
    auto update(Creature& creature, Age age) -> Next<Push<Shoot>> {
        const auto& flyer = creature.tuning.get<FlyerTuning>();
        const Vec2 hero = creature.to_hero();
        creature.face(hero);
        const bool below = magnitude(hero.x) < creature.species.size.x && hero.y > 2 * tile_size;
        if (below && hero.y < flyer.sight)
            return push(Shoot{{0, 0}, {0, 1}, flyer.wind_up, flyer.recoil});

        const bool rising = age.time.count / flyer.bob.count % 2 == 0;
        creature.self.mover.velocity.y = rising ? -flyer.bob_speed : +flyer.bob_speed;
        return stay;
    }
};

extern constinit const Species species{
    .name = "flyer",
    .size = {20, 14},
    .nature = Nature::flying_machine,
    .health = health_from<FlyerTuning>,
    .machine = machine_of<Hover, Shoot, WindUp, Flinch, Dying, Rebuild<Hover>>,
};

}  // namespace pushdown::creatures::flyer
