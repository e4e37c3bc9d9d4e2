#include "solver/shorten.hpp"

#include <bit>

#include "solver/fingers.hpp"

namespace pushdown::solver {
namespace {

constexpr int ticks_per_change = 4;
constexpr std::size_t longest_overrun = 20;

class Shortener {
public:
    Shortener(const Stretch& stretch, Route route)
        : best(std::move(route)), stretch_(stretch), effort_(stretch.effort(best)) {}

    Route best;

    /// Says whether it found anything to save.
    bool pass() {
        const int before = effort_;
        for (const Button button : all_buttons)
            if (!steering.has(button)) hold({button}, {}, stretch_.settled, best.size());
        for (std::size_t length = std::bit_floor(best.size()); length >= 8; length /= 2)
            cut(length);
        for (const Button button : all_buttons)
            if (!steering.has(button)) smooth({button});
        smooth(steering);
        cut(4);
        return effort_ < before;
    }

private:
    bool offer(Route route) {
        if (route == best) return false;
        std::optional<Route> arrived = stretch_.follow(std::move(route));
        if (!arrived || stretch_.effort(*arrived) >= effort_) return false;
        best = std::move(*arrived);
        effort_ = stretch_.effort(best);
        return true;
    }

    /// Offers the route with only `held` of these buttons down, from one tick to another.
    bool hold(Buttons these, Buttons held, std::size_t from, std::size_t to) {
        Route route = best;
        for (std::size_t tick = from; tick < to; ++tick) route[tick] = (route[tick] - these) | held;
        return offer(std::move(route));
    }

    /// Offers to leave out each run of this length.
    void cut(std::size_t length) {
        for (std::size_t from = stretch_.settled; from + length < best.size();) {
            Route route = best;
            const auto first = route.begin() + static_cast<std::ptrdiff_t>(from);
            route.erase(first, first + static_cast<std::ptrdiff_t>(length));
            if (!offer(std::move(route))) from += std::max<std::size_t>(length / 2, 4);
        }
    }

    /// Offers to make each run of these buttons like the one before it, or the one after.
    void smooth(Buttons these) {
        for (std::size_t from = stretch_.settled, to = from; from < best.size(); from = to) {
            while (to < best.size() && (best[to] & these) == (best[from] & these)) ++to;
            const Buttons before = from > 0 ? best[from - 1] : stretch_.start.hero.controls.raw;
            if (hold(these, before & these, from, to) || to == best.size()) continue;
            if ((best[to] & these) != (before & these)) hold(these, best[to] & these, from, to);
        }
    }

    const Stretch& stretch_;
    int effort_;
};

}  // namespace

std::optional<Route> Stretch::follow(Route route) const {
    route.resize(route.size() + longest_overrun, route.empty() ? Buttons{} : route.back());
    World world = start;
    for (std::size_t tick = 0; tick < route.size(); ++tick) {
        puzzle.step(world, route[tick]);
        if (target.lost(world)) break;
        if (!target.reached(world)) continue;
        route.resize(tick + 1);
        return route;
    }
    return std::nullopt;
}

int Stretch::effort(const Route& route) const {
    int changes = 0;
    Buttons held = start.hero.controls.raw;
    for (const Buttons buttons : route)
        changes += std::popcount(std::exchange(held, buttons).bits ^ buttons.bits);
    // What is still held will have to be let go.
    changes += std::popcount((held - steering).bits);
    return static_cast<int>(route.size()) + ticks_per_change * changes;
}

Route Stretch::shorten(Route route) const {
    constexpr int most_passes = 4;
    Shortener shortener{*this, std::move(route)};
    for (int pass = 0; pass < most_passes; ++pass)
        if (!shortener.pass()) break;
    return std::move(shortener.best);
}

}  // namespace pushdown::solver
