// The hero's data. What the hero is doing is not here: the two machines are the only record of it.
#pragma once

#include "game/ages.hpp"
#include "game/hero/controls.hpp"
#include "game/movement.hpp"

namespace pushdown {

// These follow the sprites.
inline constexpr Vec2 hero_size{10, 26};
inline constexpr Vec2 low_hero_size{10, 14};

/// A tile a second. Any slower, and the hero is as good as hanging in the air.
inline constexpr double slowest_descent = units::speed.scale;

struct Avatar {
    Mover mover;
    Facing facing = Facing::right;
    int health = 0;
    Controls controls;
    Timer late_jump;
    Timer safety;  ///< From all damage, after being hurt.
    Timer grace;   ///< From touching a creature, after a kick.
    Ticks adrift;  ///< In the air and not coming down.
    Ages body_ages;
    Ages arms_ages;
    FIELDS(mover, facing, health, controls, late_jump, safety, grace, adrift, body_ages, arms_ages)

    bool low() const { return mover.size == low_hero_size; }
    bool aims_up() const { return controls.holds(Button::up); }

    /// The cannon's tip, from the feet.
    Vec2 muzzle() const {
        if (aims_up()) return turned({4, low() ? -15.0 : -30.0}, facing);
        return turned({13, low() ? -7.0 : -17.0}, facing);
    }
};

}  // namespace pushdown
