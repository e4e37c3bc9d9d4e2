#include "solver/stretch.hpp"

#include <bit>

namespace pushdown::solver {

std::optional<Route> Stretch::follow(Route route, World world, std::size_t played) const {
    constexpr std::size_t longest_overrun = 20;
    route.resize(route.size() + longest_overrun, route.empty() ? Buttons{} : route.back());
    while (played < route.size()) {
        puzzle.step(world, route[played++]);
        if (target.lost(world)) break;
        if (played < lead_in.size() || !target.reached(world)) continue;
        route.resize(played);
        return route;
    }
    return std::nullopt;
}

int Stretch::effort(const Route& route) const {
    constexpr int ticks_per_change = 4;
    int changes = 0;
    Buttons held = start.hero.controls.raw;
    for (const Buttons buttons : route)
        changes += std::popcount(std::exchange(held, buttons).bits ^ buttons.bits);
    changes += std::popcount((held - steering).bits);  // These will have to be let go.
    return static_cast<int>(route.size()) + ticks_per_change * changes;
}

}  // namespace pushdown::solver
