// Never hunts, but runs for any meat, and pecks a hero who gets there first.
#pragma once

#include "game/creatures/feeding.hpp"

namespace pushdown {

struct Forage {
    Timer squawk;
    FIELDS(squawk)

    auto update(Beast& beast) -> Next<Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop>;
};

struct Lurk {
    auto update(Beast& beast) -> Next<Push<Forage>>;
};

struct Scavenger : Mind<Gone, Lurk, Forage, Approach, Attack, WindUp, PickUp, Eat> {
    static constexpr Species species{
        "scavenger", {14, 16}, Species::Nature::animal, [](const Tuning& tuning) {
            return tuning.scavenger.health;
        }};
};

}  // namespace pushdown
