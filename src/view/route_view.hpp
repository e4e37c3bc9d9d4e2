// Draws what the solver found, over a picture whose top left is at `corner` in the map.
#pragma once

#include <set>
#include <span>

#include "view/canvas.hpp"

namespace pushdown {

/// They are 16 px, whatever the map's tiles are.
void shade_squares(Canvas& canvas, Point corner, const std::set<Cell>& squares);

/// `path` is the hero's feet on each tick.
void draw_route(Canvas& canvas, Point corner, std::span<const Vec2> path);

}  // namespace pushdown
