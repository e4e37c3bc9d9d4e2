// A Tiled project that declares the game's classes and their properties, and can play a map.
#pragma once

#include <string>

namespace pushdown {

inline constexpr std::string_view tiled_project_name = "pushdown.tiled-project";

/// `program` is what the Play command starts.
std::string tiled_project(std::string_view program = "pushdown");

}  // namespace pushdown
