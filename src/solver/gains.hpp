// What a run has achieved that may matter later, wherever the hero is.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// Whether the fixture is some switch's target, and is now switched on.
inline bool is_switched_on(const Puzzle& puzzle, const World& world, std::size_t fixture) {
    return world.fixtures[fixture].until > world.clock && puzzle.level.fixtures[fixture].switched;
}

int count_gains(const Puzzle& puzzle, const World& world);

struct Gains {
    std::vector<ThingId> things;  ///< Used up, and parcels if they are wanted; sorted.
    std::vector<std::size_t> switched_on;

    Gains(const Puzzle& puzzle, const World& world);

    bool operator==(const Gains&) const = default;

    /// Where the hero of another world has to go for the first of them that it lacks.
    std::optional<Vec2> missing_from(const Puzzle& puzzle, const World& world) const;
};

}  // namespace pushdown::solver
