#include "solver/route.hpp"

namespace pushdown::solver {

void append(Route& route, std::span<const Buttons> more) {
    route.insert(route.end(), more.begin(), more.end());
}

void hold(Route& route, std::size_t from, std::size_t to, Buttons these, Buttons held) {
    for (std::size_t tick = from; tick < std::min(to, route.size()); ++tick)
        route[tick] = (route[tick] - these) | (held & these);
}

Route delayed(Route route, std::size_t tick, int by) {
    const auto change = route.begin() + static_cast<std::ptrdiff_t>(tick);
    if (by < 0)
        route.erase(change + by, change);
    else
        route.insert(change, by, Buttons{route[tick - 1]});
    return route;
}

Route with_one_change_delayed(Route route, std::size_t tick, int by) {
    const Buttons these = difference(route[tick - 1], route[tick]);
    if (by < 0)
        hold(route, tick + by, tick, these, route[tick]);
    else
        hold(route, tick, tick + by, these, route[tick - 1]);
    return route;
}

}  // namespace pushdown::solver
