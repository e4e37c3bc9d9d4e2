// The sections of the tuning that several of the hero's states share.
#pragma once

#include "game/tuning.hpp"

namespace pushdown {

struct RunTuning {
    Speed speed;
    Acceleration acceleration;
    Acceleration braking;
    Speed crawl_speed;
    Moment stride;
    FIELDS(speed, acceleration, braking, crawl_speed, stride)
};

struct JumpTuning {
    Speed speed;
    Acceleration release_gravity;
    Moment late;   ///< Coyote time.
    Moment early;  ///< The jump buffer.
    Pixels corner;
    Pixels ledge;
    FIELDS(speed, release_gravity, late, early, corner, ledge)
};

struct SpringTuning {
    Speed speed;
    Speed dive_speed;
    FIELDS(speed, dive_speed)
};

struct HurtTuning {
    Count health;
    Pixels inset;
    Moment freeze;  ///< Hitstop.
    Duration stun;
    Duration safety;  ///< Invulnerable.
    Speed knockback_speed;
    Speed knockup_speed;
    Duration retry;
    FIELDS(health, inset, freeze, stun, safety, knockback_speed, knockup_speed, retry)
};

}  // namespace pushdown
