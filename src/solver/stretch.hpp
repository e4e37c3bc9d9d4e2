// A short piece of play: from a world, through buttons that are already settled, to a target.
#pragma once

#include "solver/effort.hpp"
#include "solver/puzzle.hpp"

namespace pushdown::solver {

struct Stretch {
    Puzzle puzzle;
    World start;
    Route lead_in;  ///< Every route for the stretch begins with these.
    Target target;

    /// The route as far as the target, if it gets there. Its last buttons may be held a while
    /// longer. `world` is somewhere along it, and `goes_on` is asked after each tick.
    std::optional<Route> follow(Route route, World world,
                                const std::function<bool(const World&)>& goes_on) const;
    std::optional<Route> follow(Route route) const;

    /// How many of a route's ticks lead to the world.
    std::size_t played(const World& world) const { return (world.tick - start.tick).count; }

    Effort effort(const Route& route) const { return effort_of(route, start.hero.controls.raw); }
};

}  // namespace pushdown::solver
