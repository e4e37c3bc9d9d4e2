#include "game/hero/interrupts.hpp"

#include "game/world.hpp"

namespace pushdown {
namespace {

void interrupt_body(const Tick& tick, BodyInterrupt request) {
    Hero hero{tick};
    tick.world.body.apply(hero, request);
}

void interrupt_arms(const Tick& tick, ArmsInterrupt request) {
    Cannon cannon{tick};
    tick.world.arms.apply(cannon, request);
}

void stun(const Tick& tick, BodyInterrupt request) {
    interrupt_body(tick, request);
    if (!tick.world.arms.is<Stunned>()) interrupt_arms(tick, push(Stunned{}));
}

/// Returns false if that was the last of the hero's health.
bool lose_health(const Tick& tick) {
    Avatar& hero = tick.world.hero;
    ++tick.world.score.hits_taken;
    hero.safety = tick.tuning.hurt.safety;
    if (--hero.health > 0) return true;
    stun(tick, clear(Dead{}));
    return false;
}

}  // namespace

void return_to_checkpoint(const Tick& tick) {
    World& world = tick.world;
    world.shots.clear();
    world.broken.clear();
    world.meat.clear();
    for (const Thing& thing : tick.level.things)
        if (thing.kind == Thing::Kind::meat) world.meat.push_back(thing.feet);
    spawn_creatures(tick);

    const Vec2 feet = world.checkpoint
                          ? tick.level.things.at(static_cast<std::size_t>(*world.checkpoint)).feet
                          : tick.level.start;
    world.hero.mover = Mover::placed(tick.terrain().safe_place(feet, low_hero_size), low_hero_size,
                                     tick.terrain());
    if (Hero{tick}.has_headroom()) world.hero.mover.size = hero_size;
    world.hero.late_jump.stop();
    world.hero.adrift = {};
    world.score.chain = 0;
    interrupt_body(tick, clear(Stand{}));
    interrupt_arms(tick, clear(Ready{}));
    tick.emit(Event::Kind::respawn, world.hero.mover.feet);
}

void bounce(const Tick& tick) {
    World& world = tick.world;
    world.hero.grace = tick.tuning.dive.grace;
    world.score.longest_chain = std::max(world.score.longest_chain, ++world.score.chain);
    tick.emit(Event::Kind::kick, world.hero.mover.feet, world.hero.facing);
    tick.freeze(tick.tuning.dive.freeze);
    interrupt_body(tick, Jump{tick.tuning.dive.bounce_speed, Jump::From::bounce});
}

void spring_off(const Tick& tick, Vec2 spring) {
    const Body& body = tick.world.body;
    if (body.is<Hurt, Dead>()) return;
    const auto& tuning = tick.tuning.spring;
    const Jump jump{body.is<Dive>() ? tuning.dive_speed : tuning.speed, Jump::From::bounce};
    tick.emit(Event::Kind::spring, spring);
    interrupt_body(tick, body.size() == 1 ? BodyInterrupt{push(jump)} : jump);
}

bool damage(const Tick& tick, Vec2 source) {
    const World& world = tick.world;
    if (world.rules.damage == Damage::off || world.hero.safety.running() ||
        world.body.is<Hurt, Dead>())
        return false;
    tick.freeze(tick.tuning.hurt.freeze);
    const Facing away = source.x > world.hero.mover.feet.x ? Facing::left : Facing::right;
    if (lose_health(tick)) stun(tick, push(Hurt{away}));
    return true;
}

void fall_out(const Tick& tick) {
    tick.emit(Event::Kind::pit, tick.world.hero.mover.feet);
    if (tick.world.rules.damage == Damage::off || lose_health(tick)) return_to_checkpoint(tick);
}

void restart(const Tick& tick) {
    tick.world.hero.health = tick.tuning.hurt.health;
    return_to_checkpoint(tick);
}

void clear_level(const Tick& tick) {
    if (!std::exchange(tick.world.cleared, true))
        tick.emit(Event::Kind::cleared, tick.world.hero.mover.box().centre());
}

}  // namespace pushdown
