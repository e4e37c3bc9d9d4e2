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

/// Its three stacks and the buttons that it holds, beside the hero's.
void draw_rival_stacks(const Painter& painter, const Viewpoint& view);
inline constexpr Rect rival_stacks_area{screen_size.x - 240, screen_size.y - 44, 196, 44};

/// Slabs that push down over the picture: 0 is open, 1 is shut, and 2 is open again.
void draw_wipe(Canvas& canvas, double progress);

}  // namespace pushdown
