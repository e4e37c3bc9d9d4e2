// Finds buttons that clear a level unhurt, by a best-first search over snapshots of the world.
#pragma once

#include "game/world.hpp"

namespace pushdown {

/// Passes through each cell of the route, taking any parcel there, and then makes for the exit or
/// fights the boss. Throws, saying how far it got, if it finds no way.
std::vector<Buttons> find_way(const Level& level, const Tuning& tuning,
                              std::span<const Cell> route);

}  // namespace pushdown
