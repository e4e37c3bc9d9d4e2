// The hero's box and the cannon's tip follow the sprites, so a sheet's slices can set these
// numbers: see formats/hero_sheets.hpp.
#pragma once

#include "game/hero/hero_data.hpp"
#include "game/tuning.hpp"

namespace pushdown {

/// The same box, with the cannon where a section of the tuning has it: ahead of the feet, and
/// above.
Stance with_muzzle(Stance stance, const auto& section) {
    stance.muzzle = {section.muzzle_x, -section.muzzle_y};
    stance.muzzle_up = {section.muzzle_up_x, -section.muzzle_up_y};
    return stance;
}

struct StandTuning {
    Extent width;
    Extent height;
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(width, height, muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y)
};

struct DuckTuning {
    Extent height;
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(height, muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y)
};

inline Stance upright(const Tuning& tuning) {
    const auto& stand = tuning.get<StandTuning>();
    return with_muzzle({{stand.width, stand.height}}, stand);
}

/// It fits wherever `upright` does.
inline Stance crouched(const Tuning& tuning) {
    const auto& stand = tuning.get<StandTuning>();
    const auto& duck = tuning.get<DuckTuning>();
    return with_muzzle({{stand.width, std::min<double>(duck.height, stand.height)}, true}, duck);
}

}  // namespace pushdown
