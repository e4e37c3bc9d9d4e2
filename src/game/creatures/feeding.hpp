// The steps of getting a meal. Each does one thing and pops, without knowing who pushed it, so
// the hunter and the scavenger can put them in different orders.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Approach {
    Quarry quarry;
    double speed;
    Timer patience;
    FIELDS(quarry, speed, patience)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct PickUp {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct Eat {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

/// The next step towards having the quarry.
auto go_for(Beast& beast, Quarry quarry, double speed)
    -> Next<Push<Approach>, Push<Attack>, Push<PickUp>>;

}  // namespace pushdown
