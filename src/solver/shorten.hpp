// Takes the twitching and the dawdling out of a route.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// A stretch of play: from a world, through buttons that are already settled, to a target.
struct Stretch {
    const Puzzle& puzzle;
    const World& start;
    const Target& target;
    std::size_t settled = 0;  ///< The ticks at the start of a route that are to be left alone.

    /// The route as far as the target, if it gets there. Its last buttons may be held a while
    /// longer.
    std::optional<Route> follow(Route route) const;

    /// In ticks, with a fine for each button that is pressed or let go.
    int effort(const Route& route) const;

    /// Tries small cuts in a route that gets there, and keeps each that saves effort.
    Route shorten(Route route) const;
};

}  // namespace pushdown::solver
