#include "solver/fumble.hpp"

#include <limits>

#include "solver/fingers.hpp"

namespace pushdown::solver {
namespace {

/// What a mistake leads to is watched for at least this long, and until the route has a footing.
constexpr std::size_t shortest_watch = 30;

/// If it has none by then, as on a ladder, it is enough to be where the route is.
constexpr std::size_t longest_watch = 100;

/// For so long after that, the player may still catch up.
constexpr std::size_t catching_up = 40;

/// Nothing is corrected until there has been time to see the mistake.
constexpr int reaction = 6;
constexpr int most_corrections = 60;

/// In tiles. Zero if the hero is as good as where the route was.
double gap_between(const Mark& now, const Mark& mark) {
    const double near = mark.footing == Footing::rebound ? 2.5 : 1;
    const double apart = std::max(0.0, tiles_between(now.feet, mark.feet) - near);
    const bool astray = mark.cleared || now.footing < mark.footing;
    return apart + (astray ? 0.5 : 0) + (now.parcels < mark.parcels ? 8 : 0);
}

}  // namespace

Mark Mark::after_step(const Puzzle& puzzle, World& world, Buttons buttons) {
    const Mover& hero = world.hero.mover;
    const Mover before = hero;
    puzzle.step(world, buttons);
    Footing footing = hero.grounded ? Footing::ground : Footing::none;
    if (!before.grounded && hero.velocity.y < std::min(before.velocity.y, 0.0) - 1)
        footing = Footing::rebound;
    return {hero.feet, footing, world.cleared, world.score.hits_taken,
            puzzle.goal.all_parcels ? world.parcels.size() : 0};
}

Fumble::Fumble(const Puzzle& puzzle, const World& start, std::span<const Buttons> route,
               std::span<const Mark> marks, std::size_t change)
    : puzzle_(puzzle),
      start_(start),
      change_(change),
      due_(std::min(change + shortest_watch, marks.size() - 1)) {
    const std::size_t latest = std::min(change + longest_watch, marks.size() - 1);
    while (due_ < latest && marks[due_].footing == Footing::none) ++due_;
    const std::size_t end = std::min(due_ + catching_up, marks.size());
    ahead_ = marks.subspan(due_, end - due_);
    append(route_, route.first(end));
    route_.resize(due_ + catching_up + 1, route_.back());
    early_way_ = late_way_ = route_;
}

bool Fumble::gets_through(int error, Care care) {
    Route& way = error < 0 ? early_way_ : late_way_;
    const int further = error < 0 ? -1 : 1;
    const std::size_t made = change_ + error;

    Route best;
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](Route route) {
        if (least == 0) return;
        const double by = miss(route);
        if (by > least) return;
        least = by;
        best = std::move(route);
    };
    consider(delayed(route_, change_, error));
    consider(with_one_change_delayed(route_, change_, error));
    if (care == Care::corrections) {
        consider(delayed(way, made - further, further));
        if (way[made - further] != way[made - further - 1])
            consider(with_one_change_delayed(way, made - further, further));
        for (int tries = 0; tries < most_corrections && least > 0; ++tries)
            consider(corrected(best, made));
    }
    if (least == 0) way = std::move(best);
    return least == 0;
}

Route Fumble::corrected(Route route, std::size_t made) {
    const int from = static_cast<int>(made) + reaction;
    const int until = static_cast<int>(std::min(due_ + reaction, route.size() - 1));
    if (from >= until) return route;
    int tick = dice_.between(from, until);
    if (dice_.one_in(3)) {
        const int length = dice_.between(3, 16);
        hold(route, tick, tick + length, steering, any_steering(dice_));
        return route;
    }
    while (tick > from && route[tick] == route[tick - 1]) --tick;
    const int by = std::max(dice_.between(-7, 9), from - tick);
    if (dice_.one_in(2)) return with_one_change_delayed(std::move(route), tick, by);
    route = delayed(std::move(route), tick, by);
    route.resize(route_.size(), route.back());
    return route;
}

/// By how many tiles it fails to rejoin the route.
double Fumble::miss(const Route& route) {
    world_ = start_;
    double least = std::numeric_limits<double>::max();
    const std::size_t watched = std::min(due_, change_ + shortest_watch);
    for (std::size_t tick = 0; tick < route.size() && least > 0; ++tick) {
        const Mark now = Mark::after_step(puzzle_, world_, route[tick]);
        if (now.hits > ahead_.back().hits || !world_.hero.alive()) break;
        if (now.cleared) return now.parcels >= ahead_.back().parcels ? 0 : least;
        // Coming near counts for something even if it is too soon, to lead the corrections on.
        least = std::min(least, 1 + gap_between(now, ahead_.front()));
        if (tick < watched && now.footing != Footing::rebound) continue;
        for (const Mark& mark : ahead_)
            if (mark.footing != Footing::none || ahead_.front().footing == Footing::none)
                least = std::min(least, gap_between(now, mark));
    }
    return least;
}

}  // namespace pushdown::solver
