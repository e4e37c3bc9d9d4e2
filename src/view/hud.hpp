// What has a fixed place on the screen: health, parcels and the hero's stacks.
#pragma once

#include "view/subject.hpp"
#include "view/text.hpp"

namespace pushdown {

/// The strip along the top that holds health, bounces, parcels, and the boss's bar or the stage's
/// name.
inline constexpr int hud_height = 21;

/// Each part fades as any of the `action` comes behind it.
void draw_hud(const Painter& painter, const Viewpoint& view, std::span<const Rect> action);

/// The hero's two, and beside them a rival's three with the buttons that it holds. They fade too.
void draw_stacks(const Painter& painter, const Viewpoint& view, std::span<const Rect> action);

Rect hero_stacks_area(const Painter& painter, const World& world);

/// There must be a rival in view.
Rect rival_stacks_area(const Painter& painter, const Viewpoint& view);

/// Slabs that push down over the picture: 0 is open, 1 is shut, and 2 is open again.
void draw_wipe(Canvas& canvas, double progress);

}  // namespace pushdown
