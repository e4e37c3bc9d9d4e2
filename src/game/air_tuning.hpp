#pragma once

#include "game/tuning.hpp"

namespace pushdown {

/// For the hero and the creatures alike.
struct AirTuning {
    Acceleration acceleration;
    Acceleration gravity;
    Speed fall_speed;
    Speed hang_speed;
    Fraction hang_gravity;
    FIELDS(acceleration, gravity, fall_speed, hang_speed, hang_gravity)
};

}  // namespace pushdown
