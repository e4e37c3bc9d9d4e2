// Small and harmless. The hunter's food.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Flee {
    Timer time;
    FIELDS(time)

    auto update(Beast& beast) -> Next<Pop>;
};

struct Graze {
    Timer stroll;
    FIELDS(stroll)

    auto update(Beast& beast) -> Next<Push<Flee>>;
};

struct Prey : Mind<Rebuild<Graze>, Graze, Flee> {
    static constexpr Species species{
        "prey", {10, 9}, Species::Nature::animal, [](const Tuning& tuning) {
            return tuning.prey.health;
        }};
};

}  // namespace pushdown
