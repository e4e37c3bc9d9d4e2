#include "solver/draft.hpp"

namespace pushdown::solver {
namespace {

constexpr int most_nudges = 10;

/// Retimes the tight press, or one that leads up to it. A short route does everything at the first
/// tick that works, which leaves the next press no room.
Route nudged(const Stretch& stretch, const Route& route, const Moment& tight, Dice& dice) {
    const int settled = std::max(static_cast<int>(stretch.settled), 1);
    int tick = (tight.tick - stretch.start.tick).count - 1;
    for (int back = dice.between(0, 3); back > 0 && tick > settled;) {
        --tick;
        if (route[tick] != route[tick - 1]) --back;
    }
    const int by = std::max(dice.between(1, 6) * (dice.one_in(3) ? -1 : 1), settled - tick);
    return shifted(route, {}, tick, by);
}

}  // namespace

Draft make_draft(const Stretch& stretch, Route route, Dice& dice) {
    const auto tightest_of = [&](const Route& some) {
        return tightest_moment(stretch.puzzle, stretch.start, some, stretch.settled);
    };
    const auto slack_of = [](const std::optional<Moment>& moment) {
        return moment ? moment->slack() : ample_slack;
    };
    route = stretch.shorten(std::move(route));
    std::optional<Moment> tightest = tightest_of(route);
    for (int nudge = 0; nudge < most_nudges && tightest && tightest->slack() < comfortable_slack;
         ++nudge) {
        const std::optional<Route> other = stretch.follow(nudged(stretch, route, *tightest, dice));
        if (!other) continue;
        const std::optional<Moment> moment = tightest_of(*other);
        if (slack_of(moment) <= tightest->slack()) continue;
        route = *other;
        tightest = moment;
    }
    const int hits = stretch.puzzle.after(stretch.start, route).score.hits_taken;
    const int effort = stretch.effort(route);
    return {std::move(route), hits, slack_of(tightest), effort};
}

}  // namespace pushdown::solver
