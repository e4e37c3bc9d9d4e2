// Walks up and down. Shoot it, or kick it.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Patrol {
    auto update(Beast& beast) -> Next<Push<Turn>>;
};

struct Walker : Mind<Gone, Patrol, Turn> {
    static constexpr Species species{
        "walker", {16, 18}, Species::Nature::machine, [](const Tuning& tuning) {
            return tuning.walker.health;
        }};
};

}  // namespace pushdown
