// The order of a tick.
#include "game/contacts.hpp"
#include "game/hero/interrupts.hpp"
#include "game/world.hpp"

namespace pushdown {

World begin(const Level& level, const Tuning& tuning) {
    World world;
    // Room for any ordinary tick, so that play does not allocate.
    world.shots.reserve(64);
    world.hits.reserve(64);
    world.meat.reserve(64);
    world.broken.reserve(64);
    world.parcels.reserve(64);
    world.journal.events.reserve(64);
    world.journal.changes.reserve(64);
    restart({world, level, tuning});
    return world;
}

void step(World& world, const Level& level, const Tuning& tuning, Buttons buttons) {
    const Tick tick{world, level, tuning};
    Hero hero{tick};
    Cannon cannon{tick};
    world.journal.clear();
    if (world.cleared) return;
    ++world.tick;

    world.hero.controls.read(buttons, tuning);
    world.journal.frozen = !world.freeze.runs_out();
    if (world.journal.frozen) return;

    // States set velocities, and then each body moves once.
    world.body.settle(hero);
    hero.move();
    world.arms.settle(cannon);
    const std::span awake =
        creatures_near(world, world.hero.mover.box().grown(tuning.creatures.wake));
    for (Creature& creature : awake) creature.live(tick);
    for (Shot& shot : world.shots) shot.fly(tick);

    resolve_contacts(tick, awake);
    hero.finish_tick();
}

}  // namespace pushdown
