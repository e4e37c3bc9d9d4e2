// Moves play into a level that has been edited.
#pragma once

#include "game/world.hpp"

namespace pushdown {

/// Creatures, blocks and edited fixtures start afresh. The hero goes on from the nearest free
/// place, or from the start if the map no longer reaches there, and keeps the checkpoint and
/// parcels that did not move.
World transplant(const World& world, const Level& from, const Level& to, const Tuning& tuning);

}  // namespace pushdown
