// What is being drawn.
#pragma once

#include "game/world.hpp"
#include "view/canvas.hpp"

namespace pushdown {

struct Subject {
    const World& world;
    const Level& level;
    const Tuning& tuning;

    Terrain terrain() const { return terrain_of(world, level); }
};

/// A subject as one frame sees it: from a place, at a moment between two ticks.
struct Viewpoint : Subject {
    Point corner;  ///< Of the screen, in the map.
    double blend;  ///< From 0, the last tick but one, to 1, the last.
    bool flashes;
    double hero_slip = 0;  ///< Added to the hero's x, so that it is rounded as the camera's is.

    Vec2 between(Vec2 was, Vec2 now) const {
        return world.journal.hitstop || world.cleared ? now : was + (now - was) * blend;
    }

    Point on_screen(Vec2 place) const { return rounded(place) - corner; }
    Point on_screen(const Mover& mover) const;

    /// Of its top left.
    Point on_screen(const FixtureData& fixture) const;
    Vec2 corner_of(const FixtureData& fixture) const;

    Box area() const {
        return Box{0, 0, screen_size.x, screen_size.y} + Vec2{1.0 * corner.x, 1.0 * corner.y};
    }
};

}  // namespace pushdown
