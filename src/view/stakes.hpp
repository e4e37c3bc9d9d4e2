// Where on the screen the things are that a player must be able to see. Labels keep off them all,
// and the HUD fades over those that can hurt or move.
#pragma once

#include "view/subject.hpp"

namespace pushdown {

/// What the hero's sprite covers, scarf aside.
inline constexpr Point hero_sprite_size{22, 30};

/// With room over its head for the mark that warns of an attack.
Rect area_of(const CreatureData& creature, const Viewpoint& view);

/// With its spikes, if it has any.
Rect area_of(FixtureId fixture, const Viewpoint& view);

/// Around every such area that it can come to have.
Rect range_of(FixtureId fixture, const Viewpoint& view);

/// The hero, living creatures, fixtures and spikes.
std::vector<Rect> action_in_view(const Viewpoint& view);

/// What bears the hero and keeps still: the ground's top edge, platforms, ladders and springs.
std::vector<Rect> footing_in_view(const Viewpoint& view);

}  // namespace pushdown
