// Putting the hero, and the level round them, back at the checkpoint.
#pragma once

#include "game/context.hpp"

namespace pushdown {

/// Some tunings, such as no gravity, never bring the hero down.
inline constexpr Ticks longest_adrift{6 * ticks_per_second};

/// With full health.
void restart(const Context& context);

/// After a death, a fall out of the level, a crush with no way out, or too long in the air.
void respawn_if_lost(const Context& context);

}  // namespace pushdown
