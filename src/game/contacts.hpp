// What comes of things touching, once all of them have moved.
#pragma once

#include "game/world.hpp"

namespace pushdown {

void resolve_contacts(const Tick& tick, std::span<Creature> awake);

}  // namespace pushdown
