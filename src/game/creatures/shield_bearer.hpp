// Stops every shot from the front, and turns slowly. Kick it, or get behind it.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct Bash : Attack {};

struct Block : Flinch {
    auto update(Beast& beast) -> Next<Pop>;
};

struct Guard {
    auto update(Beast& beast) -> Next<Push<Turn>, Push<Bash>>;
};

struct ShieldBearer : Mind<Gone, Guard, Turn, Bash, WindUp, Block> {
    static constexpr Species species{
        "shield_bearer", {18, 26}, Species::Nature::machine, [](const Tuning& tuning) {
            return tuning.shield_bearer.health;
        }};

    auto struck(Beast& beast, const Blow& blow) const
        -> Next<Push<Block>, Push<Flinch>, Clear<Dying<Gone>>>;
};

}  // namespace pushdown
