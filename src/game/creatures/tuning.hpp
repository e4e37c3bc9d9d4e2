#pragma once

#include "game/tuning.hpp"

namespace pushdown {

/// What all species share.
struct CreaturesTuning {
    Distance wake;
    Distance roam;
    Duration flinch;
    Duration dying;
    Duration rebuild;
    Speed shot_speed;
    Distance shot_range;
    Speed bolt_speed;
    Speed bolt_gain;
    Count meat_heals;
    FIELDS(wake, roam, flinch, dying, rebuild, shot_speed, shot_range, bolt_speed, bolt_gain,
           meat_heals)
};

}  // namespace pushdown
