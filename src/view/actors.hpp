// Draws what is in the world besides the hero.
#pragma once

#include "view/effects.hpp"
#include "view/text.hpp"

namespace pushdown {

void draw_things(const Painter& painter, const Viewpoint& view, const Effects& effects);
void draw_creatures(const Painter& painter, const Viewpoint& view);
void draw_shots(const Painter& painter, const Viewpoint& view);

const CreatureData& driver_of(const World& world, const HeroData& rival);

/// The first that has shown itself on the screen, if any has.
const HeroData* rival_in_view(const Viewpoint& view);

/// The creatures that may be on the screen.
std::span<const CreatureData> creatures_in_view(const Viewpoint& view);

}  // namespace pushdown
