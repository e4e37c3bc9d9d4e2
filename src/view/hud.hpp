// What is written over the world: health, parcels, signs and the live stacks.
#pragma once

#include "view/subject.hpp"
#include "view/text.hpp"

namespace pushdown {

void draw_hud(const Painter& painter, const Viewpoint& view);

/// The words of the sign that the hero is near.
void draw_sign(const Painter& painter, const Viewpoint& view);

/// The hero's two stacks go in a corner, and each creature's above it.
void draw_hero_stacks(const Painter& painter, const Viewpoint& view);
void draw_creature_stacks(const Painter& painter, const Viewpoint& view);

/// Slabs that push down over the picture: 0 is open, 1 is shut, and 2 is open again.
void draw_wipe(Canvas& canvas, double progress);

}  // namespace pushdown
