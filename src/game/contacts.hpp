// What comes of things touching, once all of them have moved.
#pragma once

#include "game/world.hpp"

namespace pushdown {

Sweep hurt_box(const Avatar& hero, const Tuning& tuning);
Sweep kick_box(const Avatar& hero, const Tuning& tuning);

void resolve_contacts(const Tick& tick, std::span<Creature> awake);

}  // namespace pushdown
