#pragma once

#include "game/tuning.hpp"

namespace pushdown {

struct FeedingTuning {
    Distance sight;
    Duration appetite;
    Duration grudge;
    Duration patience;
    Distance reach;
    Duration wind_up;
    Speed pounce_speed;
    Duration pounce;
    Duration pick_up;
    Duration eat;
    FIELDS(sight, appetite, grudge, patience, reach, wind_up, pounce_speed, pounce, pick_up, eat)
};

}  // namespace pushdown
