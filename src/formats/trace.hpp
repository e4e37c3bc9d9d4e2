// The line of JSON that pushdown sim prints for a tick.
#pragma once

#include <string>

#include "game/world.hpp"

namespace pushdown {

/// Appends the line, with its line end. `origin` is the map's, so that places are as Tiled shows
/// them.
void append_trace(std::string& text, const World& world, Vec2 origin, WorldHash hash);

}  // namespace pushdown
