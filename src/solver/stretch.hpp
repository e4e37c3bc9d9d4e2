// A short piece of play: from a world, through buttons that are already settled, to a target.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

struct Stretch {
    Puzzle puzzle;
    World start;
    Route lead_in;  ///< Every route for the stretch begins with these.
    Target target;

    /// The route as far as the target, if it gets there. Its last buttons may be held a while
    /// longer. `world` is what its first `played` ticks lead to.
    std::optional<Route> follow(Route route, World world, std::size_t played) const;
    std::optional<Route> follow(Route route) const { return follow(std::move(route), start, 0); }

    /// In ticks, with a fine for each button that is pressed or let go.
    int effort(const Route& route) const;
};

}  // namespace pushdown::solver
