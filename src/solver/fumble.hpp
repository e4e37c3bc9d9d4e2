// Mistimes one change of a route's buttons, and looks for a sensible way to carry on: the later
// presses may be timed differently and the hero may steer, but there is no second go.
#pragma once

#include "solver/dice.hpp"
#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// A rebound is any new push upward in mid-air, as off a creature or a wall.
enum class Footing : std::uint8_t { none, rebound, ground };

/// Where a route has the hero after a tick.
struct Mark {
    Vec2 feet;
    Footing footing;
    bool cleared;
    int hits;
    std::size_t parcels;  ///< If they are wanted.

    /// Plays a tick.
    static Mark after_step(const Puzzle& puzzle, World& world, Buttons buttons);
};

/// Whether to look for corrections, which takes many times as long.
enum class Care : std::uint8_t { same_presses, corrections };

class Fumble {
public:
    /// The route and its marks begin at `start`, and the change is on their tick `change`.
    Fumble(const Puzzle& puzzle, const World& start, std::span<const Buttons> route,
           std::span<const Mark> marks, std::size_t change);

    /// With the change made `error` ticks late. Ask about each side in order, from the middle out.
    bool gets_through(int error, Care care);

private:
    Route corrected(Route route, std::size_t made);
    double miss(const Route& route);

    const Puzzle& puzzle_;
    const World& start_;
    std::size_t change_;
    std::size_t due_;              ///< When the route next has a footing.
    std::span<const Mark> ahead_;  ///< From then on: where it can be rejoined.
    Route route_;
    Route early_way_;  ///< What got through with the largest error so far.
    Route late_way_;
    Dice dice_{Seed{}};
    World world_;
};

}  // namespace pushdown::solver
