// What the hero's states strike with, against creatures, blocks and shots.
#pragma once

#include "game/world.hpp"

namespace pushdown {

void parry_shots(const Context& context);
void land_strikes(const Context& context, std::span<CreatureData> awake);

}  // namespace pushdown
