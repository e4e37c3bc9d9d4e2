// What the world does to the hero: every request that reaches the two machines from outside.
#pragma once

#include "game/tick.hpp"

namespace pushdown {

/// Off whatever a dive-kick has just hit.
void bounce(const Tick& tick);
void spring_off(const Tick& tick, Vec2 spring);

/// Throws the hero away from `source`. Returns false if the hero was safe.
bool damage(const Tick& tick, Vec2 source);

void fall_out(const Tick& tick);

/// Puts every creature and block back in its place too.
void return_to_checkpoint(const Tick& tick);

/// The same, with full health.
void restart(const Tick& tick);
void clear_level(const Tick& tick);

}  // namespace pushdown
