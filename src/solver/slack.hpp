// How exact a route's timing has to be.
//
// A press's slack is the number of ticks in a row on which it could be made, by a player who then
// carries on sensibly. They get through if they are back on the route at its next footing, with no
// more hits and no fewer parcels. Letting go of a button is measured in the same way.
#pragma once

#include "solver/fumble.hpp"

namespace pushdown::solver {

/// A quarter of a second. Slack is counted no further.
inline constexpr Ticks ample_slack{15};

/// A tick on which the buttons change.
struct Moment {
    std::size_t tick;  ///< Its place in the route.
    Vec2 place;
    Buttons pressed;
    Buttons released;
    Ticks slack;
};

/// Looks for the first of the moments with the least slack.
class SlackGauge {
public:
    /// It passes over the route's ticks before `first`, and any moment with `enough`.
    SlackGauge(const Puzzle& puzzle, const World& start, Route route, std::size_t first,
               Ticks enough);
    SlackGauge(const SlackGauge&) = delete;
    SlackGauge& operator=(const SlackGauge&) = delete;

    /// Tries one error at one moment.
    void advance();
    bool over() const { return next_ >= route_.size(); }

    std::size_t next() const { return next_; }
    const Route& route() const { return route_; }
    const std::optional<Moment>& tightest() const { return tightest_; }
    Ticks slack() const { return tightest_ ? tightest_->slack : enough_; }

private:
    void seek_change();

    Puzzle puzzle_;
    Route route_;
    std::vector<Mark> marks_;
    Ticks enough_;
    std::size_t next_;
    World world_;
    std::size_t played_ = 0;  ///< In `world_`, which keeps a little behind `next_`.
    std::optional<Moment> tightest_;

    /// What is known so far of the moment at `next_`.
    struct Window {
        Fumble fumble;
        int early = 0;
        int late = 0;
        std::size_t probe = 0;
    };
    std::optional<Window> window_;
};

/// None if every moment has `enough` slack.
std::optional<Moment> tightest_moment(const Puzzle& puzzle, const World& start, const Route& route,
                                      Ticks enough = ample_slack);

}  // namespace pushdown::solver
