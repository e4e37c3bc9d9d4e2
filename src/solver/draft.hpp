// One way to play a stretch, made as short and as forgiving as small changes can make it.
#pragma once

#include "solver/dice.hpp"
#include "solver/shorten.hpp"
#include "solver/slack.hpp"

namespace pushdown::solver {

/// With this much, nothing safer is looked for.
inline constexpr Ticks comfortable_slack{7};

struct Draft {
    Route route;
    int hits = 0;
    Ticks slack;
    int effort = 0;

    bool is_safer_than(const Draft& other) const { return risk() < other.risk(); }

    bool is_better_than(const Draft& other) const {
        return std::pair{risk(), effort} < std::pair{other.risk(), other.effort};
    }

    std::pair<int, int> risk() const { return {hits, -std::min(slack, comfortable_slack).count}; }
};

/// `route` reaches the stretch's target.
Draft make_draft(const Stretch& stretch, Route route, Dice& dice);

}  // namespace pushdown::solver
