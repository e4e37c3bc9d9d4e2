// Seeded random play, checking what must always hold.
#pragma once

#include "game/world.hpp"

namespace pushdown {

/// Starts again from a random checkpoint now and then, so that the whole level is played. Fails the
/// test if anything is inside a wall, a stack goes out of balance or a chart lacks a transition.
void soak(Level level, const Tuning& tuning, unsigned seed, Ticks length);

}  // namespace pushdown
