// What has a fixed place on the screen: health, parcels and the hero's stacks.
#pragma once

#include "view/subject.hpp"
#include "view/text.hpp"

namespace pushdown {

/// The strip along the top that holds health, bounces, parcels, and the boss's bar or the stage's
/// name.
inline constexpr int hud_height = 21;

void draw_hud(const Painter& painter, const Viewpoint& view);

void draw_hero_stacks(const Painter& painter, const Viewpoint& view);
Rect hero_stacks_area(const World& world);

/// Slabs that push down over the picture: 0 is open, 1 is shut, and 2 is open again.
void draw_wipe(Canvas& canvas, double progress);

}  // namespace pushdown
