// Finds some way to a target, in the manner of Go-Explore: keep one world for each situation, go
// back to a promising one, and press buttons at random from there.
#pragma once

#include <map>
#include <queue>

#include "solver/coverage.hpp"
#include "solver/crew.hpp"
#include "solver/situation.hpp"
#include "solver/tree.hpp"

namespace pushdown::solver {

/// Ticks simulated. Limits are set in this, so that a slow machine gives the same answer.
using Work = std::int64_t;

class Search {
public:
    Search(const Puzzle& puzzle, const World& start, Target target, Seed seed);

    /// Makes a batch of outings, of about 250 ticks each.
    void advance(const Crew& crew);

    /// It has found a way, or has used all the memory that it may.
    bool over() const { return found_ || tree_.full(); }
    std::optional<Route> way() const;

    /// To the standing place that seemed nearest to the target.
    Route nearest() const { return tree_.route_to(nearest_.second); }

    const Coverage& coverage() const { return coverage_; }
    Work work() const { return work_; }

private:
    /// A world that an outing came upon.
    struct Find {
        Situation situation;
        Node node;
        Cell square;
        int progress;
        bool grounded;
        double distance;
        std::pair<int, Ticks> cost;  ///< Hits, and then time.
    };

    /// The best world so far in one situation.
    struct Entry {
        NodeId node;
        std::size_t patch;
        double distance;
        std::pair<int, Ticks> cost;
        int visits = 0;
        int visits_when_found = 0;
    };

    /// A few tiles, at one stage of progress. After a gain, old ground is worth covering again.
    struct Patch {
        std::vector<std::size_t> entries;
        int visits = 0;
    };

    struct Outing {
        NodeId from;
        Seed seed;
        World start;
        std::vector<Find> finds;
        std::optional<Node> arrival;
        Coverage coverage;
        Work work = 0;
    };

    /// Least first, and of equals the one with the highest number, which is the newest.
    using Queue = std::priority_queue<std::pair<double, std::size_t>>;

    Find describe(const World& world, Node node) const;
    bool is_worth_keeping(const Find& find) const;
    void keep(const Find& find, NodeId id);
    double promise(const Entry& entry) const;
    std::size_t most_promising();
    std::size_t least_known();
    void wander(Outing& outing, World& world, Seed seed, Ticks length) const;

    Puzzle puzzle_;
    Target target_;
    Dice dice_;
    Tree tree_;
    std::vector<Entry> entries_;
    std::unordered_map<Situation, std::size_t> entry_for_;
    Queue by_promise_;  ///< Of entries.
    std::map<std::pair<Cell, int>, std::size_t> patch_for_;
    std::vector<Patch> patches_;
    Queue by_visits_;  ///< Of patches.
    std::optional<NodeId> found_;
    std::pair<double, NodeId> nearest_;
    Coverage coverage_;
    Work work_ = 0;
};

}  // namespace pushdown::solver
