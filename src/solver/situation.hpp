// What the solver notices of a world. It names no move, creature or stage.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// Worlds that are alike enough for a search to keep only one of them.
enum class Situation : std::uint64_t {};

Situation situation_of(const Puzzle& puzzle, const World& world);

/// Of the hero alone: the place, and the state.
Situation pose_of(const World& world);

/// The 16 px square that the hero's feet are in.
Cell square_of(Vec2 feet);

/// The boss, or whatever else shows a health bar, that is awake and nearest to the hero.
const CreatureData* foe_of(const Puzzle& puzzle, const World& world);

}  // namespace pushdown::solver
