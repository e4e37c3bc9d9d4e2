// While the body is out of control. It is pushed, so a charge outlasts it.
#pragma once

#include "game/hero/arms/cannon.hpp"

namespace pushdown::arms {

struct Stunned {
    static constexpr bool swings_with_legs = true;

    auto update(Arms& arms) -> Next<Pop> {
        if (arms.body_in_control()) return pop;
        return stay;
    }

    auto on(Arms&, const Respawned&) -> Next<Clear<Ready>> { return clear(Ready{}); }
};

struct Free {
    auto on(Arms&, const Disarmed&) -> Next<Push<Stunned>> { return push(Stunned{}); }
    auto on(Arms&, const Respawned&) -> Next<Clear<Ready>> { return clear(Ready{}); }
};

}  // namespace pushdown::arms
