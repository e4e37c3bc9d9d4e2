#include "solver/slack.hpp"

#include <limits>

#include "solver/fingers.hpp"
#include "solver/situation.hpp"

namespace pushdown::solver {
namespace {

/// What a mistake leads to is watched for at least this long, and until the route has a footing.
constexpr std::size_t shortest_watch = 30;

/// If it has none by then, as in a long climb, it is enough to be where the route is.
constexpr std::size_t longest_watch = 100;

/// For so long after that, the player may still catch up.
constexpr std::size_t catching_up = 40;

constexpr int most_corrections = 80;

/// Where the route has the hero after a tick.
struct Mark {
    Vec2 feet;
    bool grounded;
    bool cleared;
    int hits;
    std::size_t parcels;

    Mark(const Puzzle& puzzle, const World& world)
        : feet(world.hero.mover.feet),
          grounded(world.hero.mover.grounded),
          cleared(world.cleared),
          hits(world.score.hits_taken),
          parcels(puzzle.goal.all_parcels ? world.parcels.size() : 0) {}
};

/// Mistimes one change of the buttons, and looks for a way to carry on.
class Fumble {
public:
    /// The route and its marks begin at `start`, and the change is on their tick `change`.
    Fumble(const Puzzle& puzzle, const World& start, std::span<const Buttons> route,
           std::span<const Mark> marks, std::size_t change)
        : puzzle_(puzzle), start_(start), change_(change) {
        due_ = std::min(change + shortest_watch, marks.size() - 1);
        const std::size_t latest = std::min(change + longest_watch, marks.size() - 1);
        while (due_ < latest && !marks[due_].grounded) ++due_;
        const std::size_t end = std::min(due_ + catching_up, marks.size());
        ahead_ = marks.subspan(due_, end - due_);
        const auto played = route.first(end);
        route_.assign(played.begin(), played.end());
        route_.resize(due_ + catching_up + ample_slack.count, route_.back());
    }

    /// `way` is a route that got through with one tick less of error, or none. It becomes one that
    /// gets through with this error.
    bool gets_through(int error, Route& way) {
        const Buttons before = start_.hero.controls.raw;
        const std::size_t made = change_ + error;
        const int sooner = error < 0 ? -1 : 1;
        Route best = shifted(route_, before, change_, error);
        double least = miss(best);
        const auto consider = [&](Route route) {
            if (least == 0) return;
            if (const double by = miss(route); by <= least) least = by, best = std::move(route);
        };
        consider(with_only_this_moved(route_, change_, error));
        if (!way.empty()) {
            consider(shifted(way, before, made - sooner, sooner));
            consider(with_only_this_moved(way, made - sooner, sooner));
        }
        for (int tries = 0; tries < most_corrections && least > 0; ++tries)
            consider(corrected(best, made));
        way = std::move(best);
        return least == 0;
    }

private:
    Buttons changed_on(const Route& route, std::size_t tick) const {
        const Buttons before = tick > 0 ? route[tick - 1] : start_.hero.controls.raw;
        return Buttons::from_bits(before.bits ^ route[tick].bits);
    }

    Route with_only_this_moved(Route route, std::size_t tick, int by) const {
        const Buttons changed = changed_on(route, tick);
        const Buttons held = by < 0 ? route[tick] & changed : changed - route[tick];
        const std::size_t end = std::min(std::max(tick, tick + by), route.size());
        for (std::size_t at = std::min(tick, tick + by); at < end; ++at)
            route[at] = (route[at] - changed) | held;
        return route;
    }

    /// One thing done differently, once there has been time to see the mistake.
    Route corrected(Route route, std::size_t made) {
        constexpr int reaction = 6;
        const int first = static_cast<int>(made) + reaction;
        const int last = static_cast<int>(std::min(due_ + reaction, route.size() - 1));
        if (first >= last) return route;
        int tick = dice_.between(first, last);
        if (dice_.one_in(3)) {
            const Buttons way = any_steering(dice_);
            for (const int end = std::min(tick + dice_.between(3, 16), last); tick < end; ++tick)
                route[tick] = (route[tick] - steering) | way;
            return route;
        }
        while (tick > first && changed_on(route, tick) == Buttons{}) --tick;
        const int by = std::max(dice_.between(-7, 7), first - tick);
        return dice_.one_in(2) ? with_only_this_moved(std::move(route), tick, by)
                               : shifted(std::move(route), {}, tick, by);
    }

    /// By how many tiles it fails to rejoin the route. Zero if it does.
    double miss(const Route& route) {
        world_ = start_;
        double least = std::numeric_limits<double>::max();
        const std::size_t earliest = std::min(due_, change_ + shortest_watch);
        for (std::size_t tick = 0; tick < route.size() && least > 0; ++tick) {
            puzzle_.step(world_, route[tick]);
            const Mark now{puzzle_, world_};
            if (now.hits > ahead_.back().hits || !world_.hero.alive()) break;
            if (now.cleared) return now.parcels >= ahead_.back().parcels ? 0 : least;
            // Coming near counts for something even if it is too soon, to lead the corrections on.
            least = std::min(least, 1 + gap(now, ahead_.front()));
            if (tick < earliest) continue;
            for (const Mark& mark : ahead_)
                if (mark.grounded || !ahead_.front().grounded)
                    least = std::min(least, gap(now, mark));
        }
        return least;
    }

    static double gap(const Mark& now, const Mark& mark) {
        const double apart = std::max(0.0, tiles_between(now.feet, mark.feet) - 1);
        const bool astray = mark.cleared || (mark.grounded && !now.grounded);
        return apart + (astray ? 0.5 : 0) + (now.parcels < mark.parcels ? 8 : 0);
    }

    const Puzzle& puzzle_;
    const World& start_;
    std::size_t change_;
    std::size_t due_;
    std::span<const Mark> ahead_;
    Route route_;
    Dice dice_{Seed{}};
    World world_;
};

/// Counts outward on both sides, until there is `enough`.
void measure(Moment& moment, Fumble fumble, Ticks most_early, Ticks enough) {
    Route early_way;
    Route late_way;
    bool early = true;
    bool late = true;
    while ((early || late) && moment.slack() < enough) {
        if (early && (!late || moment.early <= moment.late)) {
            early = moment.early < most_early &&
                    fumble.gets_through(-moment.early.count - 1, early_way);
            if (early) ++moment.early;
        } else {
            late = fumble.gets_through(moment.late.count + 1, late_way);
            if (late) ++moment.late;
        }
    }
}

}  // namespace

Route shifted(Route route, Buttons held_before, std::size_t tick, int by) {
    const auto place = route.begin() + static_cast<std::ptrdiff_t>(tick);
    if (by < 0)
        route.erase(place + by, place);
    else
        route.insert(place, by, Buttons{tick > 0 ? route[tick - 1] : held_before});
    return route;
}

std::optional<Moment> tightest_moment(const Puzzle& puzzle, const World& start, const Route& route,
                                      std::size_t settled) {
    std::vector<Mark> marks;
    World world = start;
    for (const Buttons buttons : route) {
        puzzle.step(world, buttons);
        marks.emplace_back(puzzle, world);
    }

    std::optional<Moment> tightest;
    world = start;
    std::size_t played = 0;
    for (std::size_t tick = std::max<std::size_t>(settled, 1); tick < route.size(); ++tick) {
        if (route[tick] == route[tick - 1]) continue;
        for (; played + ample_slack.count - 1 < tick; ++played) puzzle.step(world, route[played]);
        Moment moment{start.tick + Ticks{static_cast<int>(tick) + 1}, marks[tick - 1].feet,
                      route[tick] - route[tick - 1], route[tick - 1] - route[tick]};
        const Ticks enough = tightest ? tightest->slack() : ample_slack;
        measure(moment,
                Fumble{puzzle, world, std::span{route}.subspan(played),
                       std::span{marks}.subspan(played), tick - played},
                Ticks{static_cast<int>(tick - played)}, enough);
        if (moment.slack() < enough) tightest = moment;
    }
    return tightest;
}

}  // namespace pushdown::solver
