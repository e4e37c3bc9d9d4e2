// What comes of things touching, once all of them have moved.
#pragma once

#include "game/world.hpp"

namespace pushdown {

/// Where the hero can be hurt.
Sweep hurtbox(const HeroData& hero, const Tuning& tuning);

/// Throws the hero away from `source`. False if the hero was safe.
bool damage_hero(const Context& context, Vec2 source);

struct Meeting {
    CreatureData* creature = nullptr;
    double time = 0;
};

/// The living creature that the sweep reaches first, among those that `counts`.
Meeting first_met(const Sweep& sweep, std::span<CreatureData> creatures, auto counts) {
    Meeting first;
    for (CreatureData& creature : creatures) {
        if (!creature.alive() || !counts(creature)) continue;
        const auto time = sweep.meets(creature.mover.sweep());
        if (time && (first.creature == nullptr || *time < first.time)) first = {&creature, *time};
    }
    return first;
}

void resolve_contacts(const Context& context, std::span<CreatureData> awake);

}  // namespace pushdown
