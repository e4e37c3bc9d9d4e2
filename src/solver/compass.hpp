// Guesses how far a world is from the end of the level, as if the hero could fly.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// The end of the level, by way of each parcel if the goal asks for them.
Target level_end(const Puzzle& puzzle, const World& start);

}  // namespace pushdown::solver
