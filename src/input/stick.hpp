// Reads directions from a stick's position.
#pragma once

#include "game/geometry.hpp"
#include "input/controls.hpp"

namespace pushdown {

/// The directions that a stick holds at `position` (-1 to 1, y down), given those it held before.
Buttons directions(Vec2 position, Lean::Use use, Buttons before);

}  // namespace pushdown
