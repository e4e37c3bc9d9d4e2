// Turns real time into ticks, so that the game's speed does not depend on the display's.
#pragma once

#include <algorithm>
#include <chrono>

#include "game/ticks.hpp"

namespace pushdown {

class Clock {
public:
    using Seconds = std::chrono::duration<double>;

    /// How many ticks are due. A stall or a suspend is skipped, not caught up with.
    Ticks advance(Seconds elapsed) {
        constexpr Seconds longest_frame{0.1};
        behind_ += std::clamp(elapsed, Seconds{}, longest_frame).count() * ticks_per_second;
        Ticks due;
        for (; behind_ > 0; behind_ -= 1) ++due;
        return due;
    }

    /// Ticks run ahead of real time, by up to one. This is where real time is within the last.
    double blend() const { return 1 + behind_; }

private:
    double behind_ = 0;
};

}  // namespace pushdown
