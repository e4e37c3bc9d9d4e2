#pragma once

#include "game/world.hpp"

namespace pushdown {

/// Covers only what a player can observe, so that tidying the insides breaks no recording. Players'
/// recordings hold its results: to change what it covers is to make a new recording format.
WorldHash observable_hash(const World& world);

}  // namespace pushdown
