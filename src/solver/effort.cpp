#include "solver/effort.hpp"

#include <bit>
#include <utility>

namespace pushdown::solver {
namespace {

constexpr Effort per_change = 4;
constexpr Effort per_tick_of_steering = 0.125;

/// A button that changes back sooner than this flickers as no finger does.
constexpr std::size_t shortest_tap = 4;
constexpr Effort per_flicker = 12;

Effort fine(Effort each, Buttons buttons) {
    return buttons == Buttons{} ? 0 : each * std::popcount(buttons.bits);
}

}  // namespace

Effort effort_of(Buttons now, Buttons before) {
    const bool steers = (now & steering) != Buttons{};
    return 1 + (steers ? per_tick_of_steering : 0) + fine(per_change, difference(before, now));
}

Effort effort_of(const Route& route, Buttons before) {
    Effort effort = 0;
    for (std::size_t tick = 0; tick < route.size(); before = route[tick++]) {
        effort += effort_of(route[tick], before);
        if (tick >= shortest_tap)
            effort += fine(per_flicker, difference(route[tick - shortest_tap], before) &
                                            difference(before, route[tick]));
    }
    return effort + fine(per_change, before - steering);  // These will have to be let go.
}

}  // namespace pushdown::solver
