// Hangs in the air and drops sparks. Shoot up at it, or bounce on it. It always comes back,
// since the way on may depend on it.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Hover {
    Timer swing;
    double direction = 1;
    FIELDS(swing, direction)

    auto update(Beast& beast) -> Next<Push<Shoot>>;
};

struct Flyer : Mind<Rebuild<Hover>, Hover, Shoot, WindUp> {
    static constexpr Species species{
        "flyer", {20, 14}, Species::Nature::flying_machine, [](const Tuning& tuning) {
            return tuning.flyer.health;
        }};
};

}  // namespace pushdown
