// What the hero's states strike with, against creatures, blocks and shots.
#pragma once

#include "game/blow.hpp"
#include "game/world.hpp"

namespace pushdown {

/// What a courier strikes with now: by the body, and by the arms.
std::array<std::optional<Strike>, 2> strikes_of(const HeroData& courier, const Tuning& tuning);

void parry_shots(const Context& context);
void land_strikes(const Context& context, std::span<CreatureData> awake);

}  // namespace pushdown
