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
    Effort effort = 0;

    Ticks least_slack() const { return std::min(slack, lead_in_slack); }
    auto risk() const { return std::tuple{hits, -least_slack().count, -slack.count}; }
};

class Drafter {
public:
    Drafter(Stretch stretch, Seed seed);
    Drafter(const Drafter&) = delete;
    Drafter& operator=(const Drafter&) = delete;

    /// Works for about so long.
    void advance(Work work);

    /// It is allowed fewer hits, or already has a route of about as little effort.
    bool may_beat(const Draft& other) const;

    bool over() const { return task_ == nullptr; }

    /// None if the search gave up.
    const std::optional<Draft>& draft() const { return draft_; }

private:
    // The tasks, in order. Each takes one small step.
    void search();
    void shorten();
    void widen();
    void measure_lead_in();

    void gauge(Route route, std::size_t first);
    std::optional<Route> nudged();

    Stretch stretch_;
    Dice dice_;
    void (Drafter::*task_)() = &Drafter::search;
    Work work_ = 0;
    Work allowed_ = 0;
    std::optional<Search> search_;
    std::optional<Shortener> shortener_;
    std::optional<SlackGauge> gauge_;
    std::optional<Draft> draft_;
    std::size_t tight_tick_ = 0;
    int nudges_left_ = 8;
};

}  // namespace pushdown::solver
