// The gist of a route: places where the hero stands, a second or two apart, without its detours.
#pragma once

#include "solver/gains.hpp"

namespace pushdown::solver {

struct Waypoint {
    std::size_t tick;  ///< How many of the route's lead here.
    Vec2 feet;
    Gains gains;
    int hits;
    std::optional<int> foe_health;  ///< Once it is wounded. In a fight, the place does not matter.
    bool cleared;

    Target target(const Puzzle& puzzle) const;
};

/// The last is the route's end.
std::vector<Waypoint> waypoints_of(const Puzzle& puzzle, World world, const Route& route);

}  // namespace pushdown::solver
