#include "game/contacts.hpp"

#include "game/creatures/creature.hpp"
#include "game/creatures/tuning.hpp"
#include "game/fixtures/fixture.hpp"
#include "game/hero/hero.hpp"
#include "game/strikes.hpp"

namespace pushdown {
namespace {

/// Says whether the shot was stopped.
bool shoot_creatures(const Context& context, const Shot& shot) {
    const auto not_hit_yet = [&](const CreatureData& each) {
        return !std::ranges::binary_search(context.world.hits, Hit{shot.id, each.id});
    };
    const double margin = context.tuning.get<CreaturesTuning>().roam + widest_creature;
    const auto near = creatures_near(context.world, shot.sweep().bounds().grown(margin));
    while (true) {
        const auto [creature, time] = first_met(shot.sweep(), near, not_hit_yet);
        if (creature == nullptr) return false;
        const Vec2 place = shot.was + (shot.centre - shot.was) * time;
        const BlowKind kind = shot.returns > 0 ? BlowKind::returned_shot : BlowKind::shot;
        const bool wounded =
            Creature{context, *creature}.take({kind, shot.damage, place, shot.velocity});
        context.play(blow_cue(wounded), place);
        if (!wounded || shot.kind != ShotKind::piercing) return true;
        remember(context.world.hits, {shot.id, creature->id});
    }
}

bool shoot_hero(const Context& context, const Shot& shot) {
    return shot.sweep().meets(hurtbox(context.world.hero, context.tuning)) &&
           damage_hero(context, shot.was - shot.velocity);
}

void land_shots(const Context& context) {
    std::vector<Shot>& shots = context.world.shots;
    // By index and by copy, since whoever is hit may fire back, and so move the list.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0, count = shots.size(); index < count; ++index) {
        const Shot shot = shots[index];
        if (shot.hostile() ? shoot_hero(context, shot) : shoot_creatures(context, shot))
            shots[index].range = 0;
    }
    std::erase_if(shots, [](const Shot& shot) { return shot.range <= 0; });
    std::erase_if(context.world.hits,
                  [&](Hit old) { return std::ranges::count(shots, old.by, &Shot::id) == 0; });
}

/// It hits as the hero's slide does, so one that can be kicked away joins in.
void bowl_over(const Context& context, const CreatureData& ball) {
    const auto stands = [](const CreatureData& other) {
        return other.touch != Touch::bowls_over && !other.species().boss;
    };
    const Sweep sweep = ball.mover.sweep();
    CreatureData* pin = first_met(sweep, neighbours(context.world, ball), stands).creature;
    if (pin == nullptr || sweep.by.x == 0) return;
    Creature{context, *pin}.take(
        {BlowKind::kick, pin->health, pin->mover.feet, sweep.by, magnitude(sweep.by.x)});
    context.play({"bowl"_sound, "kick"_effect, 0.4}, pin->mover.box().centre());
}

void touch_creatures(const Context& context, std::span<CreatureData> awake) {
    const auto is_prey = [](const CreatureData& other) { return other.species().name == "prey"; };
    for (CreatureData& each : awake) {
        if (each.touch == Touch::bowls_over) bowl_over(context, each);
        if (!context.world.rivals.empty() && each.species().nature == Nature::courier)
            Creature{context, each}.strike_hero();
    }
    for (const CreatureData& biter : awake) {
        if (biter.touch != Touch::kills_prey) continue;
        const auto near = neighbours(context.world, biter);
        if (CreatureData* prey = first_met(biter.mover.sweep(), near, is_prey).creature) {
            Creature{context, *prey}.take({BlowKind::bite, prey->health, prey->mover.feet, {}});
            context.play({"bite"_sound}, prey->mover.box().centre());
        }
    }

    const HeroData& hero = context.world.hero;
    if (hero.grace.running()) return;
    const auto hurts = [](const CreatureData& each) { return each.touch == Touch::hurts_hero; };
    if (const auto* creature = first_met(hurtbox(hero, context.tuning), awake, hurts).creature)
        damage_hero(context, creature->mover.feet);
}

void touch_spikes(const Context& context) {
    const HeroData& hero = context.world.hero;
    const Sweep sweep = hurtbox(hero, context.tuning);
    const bool pricked = context.terrain().any_block_in(sweep.bounds(), [&](const Block& block) {
        return block.tile == Tile::spikes && sweep.meets(spike_box(block.box));
    });
    if (pricked) damage_hero(context, hero.mover.feet + turned({1, 0}, hero.facing));
}

void touch_things(const Context& context) {
    const Sweep sweep = context.world.hero.mover.sweep();
    for (const Thing& thing : context.level.things_near(sweep.bounds())) {
        if (thing.kind->touch == nullptr || !sweep.meets(thing.box())) continue;
        if (const auto time = sweep.meets(context.terrain().under_ceiling(thing.box())))
            thing.kind->touch(context, thing, *time);
    }
}

void touch_meat(const Context& context) {
    HeroData& hero = context.world.hero;
    const int full = context.tuning.get<HurtTuning>().health;
    if (hero.health >= full) return;
    const Sweep sweep = hero.mover.sweep();
    const Box area = sweep.bounds().grown(tile_size);
    for (const Vec2 meat : between(context.world.meat, area.left, area.right, &Vec2::x)) {
        if (!sweep.meets(Box::standing(meat, things::meat.size))) continue;
        std::erase(context.world.meat, meat);
        hero.health =
            std::min(full, hero.health + context.tuning.get<CreaturesTuning>().meat_heals);
        context.play({"heal"_sound, "heal"_effect}, hero.mover.box().centre());
        return;
    }
}

}  // namespace

bool damage_hero(const Context& context, Vec2 source) {
    Hero hero{context};
    const bool safe = context.world.rules.damage == Damage::off ||
                      hero.self.invulnerable.running() || hero.traits().invulnerable;
    return !safe && hero.send(Damaged{source});
}

Sweep hurtbox(const HeroData& hero, const Tuning& tuning) {
    const double inset = std::min(+tuning.get<HurtTuning>().inset, hero.mover.size.x / 2 - 1);
    return Hitbox{-inset, -inset, -inset, 0}.around(hero.mover.sweep(), hero.facing);
}

void resolve_contacts(const Context& context, std::span<CreatureData> awake) {
    parry_shots(context);
    touch_fixtures(context);
    land_shots(context);
    land_strikes(context, awake);
    touch_creatures(context, awake);
    touch_spikes(context);
    if (!context.world.hero.alive()) return;
    touch_things(context);
    touch_meat(context);
}

}  // namespace pushdown
