// Fires at head height. Duck.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Watch {
    Timer reload;
    FIELDS(reload)

    auto update(Beast& beast) -> Next<Push<Shoot>>;
};

struct Turret : Mind<Gone, Watch, Shoot, WindUp> {
    static constexpr Species species{
        "turret", {16, 24}, Species::Nature::machine, [](const Tuning& tuning) {
            return tuning.turret.health;
        }};
};

}  // namespace pushdown
