#include "game/strikes.hpp"

#include "game/contacts.hpp"
#include "game/creatures/creature.hpp"
#include "game/creatures/tuning.hpp"
#include "game/hero/arms.hpp"
#include "game/hero/hero.hpp"

namespace pushdown {
namespace {

Sweep hitbox_of(const Strike& strike, const HeroData& hero) {
    return strike.hitbox.around(hero.mover.sweep(), hero.facing);
}

/// Says whether any broke.
bool smash_blocks(const Context& context, const Strike& strike) {
    if (strike.smashes == Vec2{}) return false;
    const HeroData& hero = context.world.hero;
    const Box box = hero.mover.box();
    bool broke = false;
    const Terrain unbroken{context.level.grid, {}};  // The list of the broken grows meanwhile.
    unbroken.any_block_in(
        box.joined(box + turned(strike.smashes, hero.facing)), [&](const Block& block) {
            if (block.tile == Tile::breakable && remember(context.world.broken, block.cell)) {
                context.play({"smash"_sound, "rubble"_effect, 0.6}, block.box.centre());
                broke = true;
            }
            return false;
        });
    return broke;
}

/// The machine is asked again after each hit, since it may have answered by leaving its state.
void land_strike(const Context& context, std::span<CreatureData> awake, const auto& machine,
                 std::vector<CreatureId>& hits, Vec2 from_feet, const auto& send) {
    const HeroData& hero = context.world.hero;
    const auto not_hit_yet = [&](const CreatureData& each) {
        return std::ranges::count(hits, each.id) == 0;
    };
    while (const auto strike = machine.traits(context.tuning).strike) {
        const auto [creature, time] = first_met(hitbox_of(*strike, hero), awake, not_hit_yet);
        if (creature == nullptr) {
            if (smash_blocks(context, *strike)) send(Connected{});
            return;
        }
        hits.push_back(creature->id);
        const Vec2 place{creature->mover.feet.x, hero.mover.feet.y + from_feet.y};
        const bool wounded = Creature{context, *creature}.take(
            {strike->kind, strike->damage, place, {sign(hero.facing), 0}, strike->knockback});
        send(Connected{Connected::Target{place, time, wounded}});
    }
    hits.clear();
}

/// The courier's strike that meets the shot and knocks it back, if any does.
std::optional<Strike> parry_of(const HeroData& courier, const Shot& shot, const Tuning& tuning) {
    for (const auto& strike : strikes_of(courier, tuning))
        if (strike && strike->parries && shot.sweep().meets(hitbox_of(*strike, courier)))
            return strike;
    return std::nullopt;
}

void knock_shot_back(const Context& context, Shot& shot, Facing facing) {
    shot.was = shot.centre;
    ++shot.returns;
    context.play({"parry"_sound, "parry"_effect, 0.3}, shot.centre, facing);
}

void parry_for_hero(const Context& context, Shot& shot) {
    const auto strike = parry_of(context.world.hero, shot, context.tuning);
    if (!strike) return;
    constexpr double quicker = 2;
    shot.befriend();
    shot.velocity = shot.velocity * -quicker;
    shot.range = context.tuning.get<CreaturesTuning>().shot_range;
    shot.damage = strike->damage;
    knock_shot_back(context, shot, context.world.hero.facing);
}

void parry_for_rivals(const Context& context, Shot& shot) {
    // From any nearer, the hero would have no time to answer.
    constexpr double least_distance = 3.5 * tile_size;
    if (magnitude(shot.centre.x - context.world.hero.mover.feet.x) < least_distance) return;
    for (const HeroData& rival : context.world.rivals) {
        if (!parry_of(rival, shot, context.tuning)) continue;
        knock_shot_back(context, shot, rival.facing);
        shot.turn_on_hero(context.tuning, {sign(rival.facing), 0});
        return;
    }
}

}  // namespace

std::array<std::optional<Strike>, 2> strikes_of(const HeroData& courier, const Tuning& tuning) {
    return {courier.body.traits(tuning).strike, courier.arms.traits(tuning).strike};
}

void parry_shots(const Context& context) {
    for (Shot& shot : context.world.shots) {
        if (shot.hostile()) {
            parry_for_hero(context, shot);
        } else {
            parry_for_rivals(context, shot);
        }
    }
}

void land_strikes(const Context& context, std::span<CreatureData> awake) {
    HeroData& self = context.world.hero;
    Hero hero{context};
    Arms arms{context};
    land_strike(context, awake, self.body, self.body_hits, {},
                [&](const Connected& hit) { hero.send(hit); });
    land_strike(context, awake, self.arms, self.arms_hits, self.muzzle(),
                [&](const Connected& hit) { self.arms.send(arms, {hit}); });
}

}  // namespace pushdown
