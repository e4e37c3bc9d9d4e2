#include "solver/stretch.hpp"

namespace pushdown::solver {

std::optional<Route> Stretch::follow(Route route, World world,
                                     const std::function<bool(const World&)>& goes_on) const {
    constexpr std::size_t longest_overrun = 20;
    route.resize(route.size() + longest_overrun, route.empty() ? Buttons{} : route.back());
    while (played(world) < route.size() && !world.cleared) {
        puzzle.step(world, route[played(world)]);
        if (target.lost(world) || !goes_on(world)) break;
        if (played(world) < lead_in.size() || !target.reached(world)) continue;
        route.resize(played(world));
        return route;
    }
    return std::nullopt;
}

std::optional<Route> Stretch::follow(Route route) const {
    return follow(std::move(route), start, [](const World&) { return true; });
}

}  // namespace pushdown::solver
