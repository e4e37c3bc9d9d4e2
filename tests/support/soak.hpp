// Seeded random play, checking what must always hold.
#pragma once

#include <set>

#include "game/charts.hpp"
#include "game/world.hpp"

namespace pushdown {

/// Each by its machine's name, and its place in that chart's edges.
using TakenEdges = std::set<std::pair<std::string_view, std::size_t>>;

/// Starts again from a random checkpoint now and then, so that the whole level is played. Fails the
/// test if anything is inside a wall, enters and exits are out of balance, or a chart lacks a
/// transition.
TakenEdges soak(Level level, const Tuning& tuning, unsigned seed, Ticks length);

}  // namespace pushdown
