// The sections of the tuning that only the picture reads.
#pragma once

#include "game/tuning.hpp"

namespace pushdown {

struct CameraTuning {
    Distance look_ahead;
    Fraction ease;
    Distance hop;
    Distance look_down;
    FIELDS(look_ahead, ease, hop, look_down)
};

struct EffectsTuning {
    Fraction squash;
    Moment squash_time;
    Moment flash;
    Pixels shake;
    Moment shake_time;
    Pixels recoil;
    Fraction rumble;
    Duration rumble_time;
    FIELDS(squash, squash_time, flash, shake, shake_time, recoil, rumble, rumble_time)
};

}  // namespace pushdown
