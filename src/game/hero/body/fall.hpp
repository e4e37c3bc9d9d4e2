// Coming down, or in the air with no jump behind it.
#pragma once

#include "game/hero/body/state.hpp"

namespace pushdown::body {

struct Fall : Within<Airborne> {
    void update(Hero& hero) {
        hero.steer(hero.tuning.get<RunTuning>().speed);
        hero.fall();
    }
};

}  // namespace pushdown::body
