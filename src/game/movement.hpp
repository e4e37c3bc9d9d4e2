// Moves a box through the tiles.
#pragma once

#include "game/terrain.hpp"

namespace pushdown {

struct Mover {
    Vec2 feet;
    Vec2 was;       ///< The feet before this tick's move.
    Vec2 velocity;  ///< Pixels a tick.
    Vec2 size;
    bool grounded = false;
    FIELDS(feet, was, velocity, size, grounded)

    /// At rest, on the nearest foothold.
    static Mover placed(Vec2 feet, Vec2 size, const Terrain& terrain);

    /// The same, but made smaller where its full size would only fit on the roof.
    static Mover squeezed(Vec2 feet, Vec2 size, const Terrain& terrain);

    Box box() const { return Box::standing(feet, size); }
    Sweep sweep() const { return {Box::standing(was, size), feet - was}; }

    void launch(double speed) {
        velocity.y = -speed;
        grounded = false;
    }

    void fall(double gravity, double top_speed) {
        velocity.y = std::min(velocity.y + gravity, top_speed);
    }
};

/// How many pixels a near miss may be put right by.
struct Leeway {
    double corner = 0;
    double ledge = 0;
};

/// One tick's move. What stops the box takes its velocity in that direction.
void move(Mover& mover, const Terrain& terrain, Leeway leeway = {});

/// Moves it towards a place, as far as walls let it, and leaves its velocity alone.
void shove(Mover& mover, const Terrain& terrain, Vec2 to);

/// Takes back the part of this tick's move that came after `time`, from 0 to 1.
void cut_short(Mover& mover, const Terrain& terrain, double time);

}  // namespace pushdown
