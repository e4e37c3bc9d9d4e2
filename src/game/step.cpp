// The order of a tick.
#include "game/contacts.hpp"
#include "game/creatures/creature.hpp"
#include "game/creatures/tuning.hpp"
#include "game/fixtures/fixture.hpp"
#include "game/hero/arms.hpp"
#include "game/hero/hero.hpp"
#include "game/respawn.hpp"

namespace pushdown {

World begin(const Level& level, const Tuning& tuning) {
    World world;
    // Room for any ordinary tick, so that play does not allocate.
    const auto reserve = [](auto&... lists) { (lists.reserve(64), ...); };
    reserve(world.shots, world.hits, world.meat, world.broken, world.parcels, world.taken,
            world.hero.body_hits, world.hero.arms_hits, world.journal.cues, world.journal.changes);

    const Context context{world, level, tuning};
    Hero hero{context};
    Arms arms{context};
    world.hero.abilities = level.abilities;
    world.hero.body.start(body_type, hero);
    world.hero.arms.start(arms_type, arms);
    restart(context);
    return world;
}

void step(World& world, const Level& level, const Tuning& tuning, Buttons buttons) {
    const Context context{world, level, tuning};
    Hero hero{context};
    Arms arms{context};
    world.journal.clear();
    if (world.cleared) return;
    ++world.tick;

    world.hero.controls.read(buttons);
    world.journal.hitstop = world.hitstop.running();
    world.hitstop.tick();
    if (world.journal.hitstop) return;

    // States set velocities, and then each body moves once.
    world.hero.body.settle(hero);
    hero.move();
    world.hero.arms.settle(arms);
    const std::span awake =
        creatures_near(world, world.hero.mover.box().grown(tuning.get<CreaturesTuning>().wake));
    for (CreatureData& creature : awake) Creature{context, creature}.live();
    move_fixtures(context);
    for (Shot& shot : world.shots) shot.fly(context);

    resolve_contacts(context, awake);
    respawn_if_lost(context);
    hero.finish_tick();
}

}  // namespace pushdown
