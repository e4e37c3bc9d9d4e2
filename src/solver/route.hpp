// The buttons for each tick of a run, and the small edits that are tried on them.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "game/buttons.hpp"

namespace pushdown::solver {

using Route = std::vector<Buttons>;

inline constexpr Buttons steering{Button::left, Button::right};

/// Those that are in one and not in the other.
constexpr Buttons difference(Buttons one, Buttons other) {
    return (one - other) | (other - one);
}

inline Route copy_of(std::span<const Buttons> ticks) {
    return {ticks.begin(), ticks.end()};
}

void append(Route& route, std::span<const Buttons> more);

/// From one tick up to another, sets `these` buttons as they are in `held`.
void hold(Route& route, std::size_t from, std::size_t to, Buttons these, Buttons held);

/// With the change on this tick, which is not the first, made `by` ticks later, and all that
/// follows.
Route delayed(Route route, std::size_t tick, int by);

/// The same, but all that follows keeps its time.
Route with_one_change_delayed(Route route, std::size_t tick, int by);

}  // namespace pushdown::solver
