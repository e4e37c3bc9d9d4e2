// The line of JSON that pushdown sim prints for a tick.
#pragma once

#include <string>

#include "game/world.hpp"

namespace pushdown {

/// Appends the line, with its line end.
void append_trace(std::string& text, const World& world);

}  // namespace pushdown
