// One way to play a stretch. It is searched for, shortened, and then widened: a short route does
// everything on the first tick that works, which can leave the next press no room.
#pragma once

#include "solver/search.hpp"
#include "solver/shortener.hpp"
#include "solver/slack.hpp"

namespace pushdown::solver {

/// With this much, nothing safer is looked for.
inline constexpr Ticks comfortable_slack{7};

struct Draft {
    Route route;
    int hits = 0;
    Ticks slack;          ///< Of the tightest moment after the lead-in.
    Ticks lead_in_slack;  ///< What follows a press has a say in its slack.
    int effort = 0;

    Ticks least_slack() const { return std::min(slack, lead_in_slack); }
    auto risk() const { return std::tuple{hits, -least_slack().count, -slack.count}; }
};

class Drafter {
public:
    /// It searches only if `known` does not get there.
    Drafter(Stretch stretch, const std::optional<Route>& known, Seed seed);
    Drafter(const Drafter&) = delete;
    Drafter& operator=(const Drafter&) = delete;

    /// Takes one small step.
    void advance();
    bool over() const { return !search_ && !shortener_ && !gauge_; }

    /// None if the search gave up.
    const std::optional<Draft>& draft() const { return draft_; }

private:
    void search();
    void measure();
    void measure_lead_in();
    void nudge();

    Stretch stretch_;
    Dice dice_;
    std::optional<Search> search_;
    std::optional<Shortener> shortener_;
    std::optional<SlackGauge> gauge_;
    std::optional<Draft> draft_;
    std::size_t tight_tick_ = 0;
    int nudges_left_ = 8;
    bool gauging_lead_in_ = false;
};

}  // namespace pushdown::solver
