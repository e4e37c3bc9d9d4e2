#pragma once

#include <optional>

#include "game/level.hpp"

namespace pushdown {

/// Why no play can end the level, where the map alone shows it. It does not ask how high the hero
/// can jump.
std::optional<std::string_view> dead_end(const Level& level);

}  // namespace pushdown
