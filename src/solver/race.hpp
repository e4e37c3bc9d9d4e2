// Several drafters work on one leg side by side, each for the same number of ticks, and the first
// draft with enough slack wins. That keeps every thread equally busy, and it cuts short the few
// drafters that have bad luck and would take many times as long as the rest.
#pragma once

#include <list>

#include "solver/draft.hpp"

namespace pushdown::solver {

/// What a draft covers. Efforts can be compared only within one.
struct Scope {
    std::size_t legs_redone;
    std::size_t goal;  ///< A waypoint of the guide.

    bool operator==(const Scope&) const = default;
};

class Race {
public:
    struct Result {
        Scope scope;
        Draft draft;
    };

    /// The lead-in cannot be expected to gain slack that it lacked in the last race.
    explicit Race(Ticks lead_in_slack = comfortable_slack) : lead_in_slack_(lead_in_slack) {}

    /// The longer it goes on, the more may run at once.
    bool has_room() const;
    std::size_t entered() const { return entered_; }
    void enter(Scope scope, Stretch stretch, Seed seed);

    void advance(const Crew& crew);
    bool over() const { return runners_.empty() && !has_room(); }

    /// The safest draft so far.
    const std::optional<Result>& best() const { return best_; }

private:
    struct Runner {
        Runner(Scope scope, Stretch stretch, Seed seed)
            : scope(scope), drafter(std::move(stretch), seed) {}

        Scope scope;
        Drafter drafter;
    };

    bool is_won() const;
    void consider(Scope scope, const Draft& draft);

    Ticks lead_in_slack_;
    std::list<Runner> runners_;
    std::size_t entered_ = 0;
    Work work_ = 0;
    std::optional<Result> best_;
};

}  // namespace pushdown::solver
