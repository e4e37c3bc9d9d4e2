#include "game/respawn.hpp"

#include "game/creatures/creature.hpp"
#include "game/fixtures/fixture.hpp"
#include "game/fixtures/riding.hpp"
#include "game/hero/arms.hpp"
#include "game/hero/hero.hpp"
#include "game/world.hpp"

namespace pushdown {
namespace {

void respawn(const Context& context) {
    World& world = context.world;
    const Level& level = context.level;
    world.shots.clear();
    world.broken.clear();
    world.meat.clear();
    world.score.chain = 0;
    for (const Thing& thing : level.things)
        if (thing.is(things::meat)) world.meat.push_back(thing.feet);
    reset_fixtures(context);
    seat_meat(context);
    spawn_creatures(context);

    Hero hero{context};
    Arms arms{context};
    hero.place(world.checkpoint ? level.things.at(static_cast<std::size_t>(*world.checkpoint)).feet
                                : level.start);
    hero.send(Respawned{});
    world.hero.arms.send(arms, {Respawned{}});
    hero.play({"respawn"_sound});
}

}  // namespace

void restart(const Context& context) {
    context.world.hero.health = context.tuning.get<HurtTuning>().health;
    respawn(context);
}

void respawn_if_lost(const Context& context) {
    Hero hero{context};
    const bool crushed =
        !context.world.fixtures.empty() && context.terrain().blocks(hero.self.mover.box());
    if (!hero.self.alive()) {
        if (crushed || hero.self.body.age() >= context.tuning.get<HurtTuning>().retry)
            restart(context);
    } else if (crushed) {
        hero.play({.sound = "hurt"_sound, .shake = 1, .flash = true});
        if (context.world.rules.damage == Damage::on) hero.send(FellOut{});
        (hero.self.alive() ? respawn : restart)(context);
    } else if (hero.self.mover.box().top > context.level.grid.size().y) {
        hero.play({.sound = "pit"_sound, .shake = 1});
        if (context.world.rules.damage == Damage::on) hero.send(FellOut{});
        if (hero.self.alive()) respawn(context);
    } else if (hero.self.adrift > longest_adrift) {
        respawn(context);
    }
}

}  // namespace pushdown
