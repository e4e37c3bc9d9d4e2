// Finds some way to a target, in the manner of Go-Explore: keep one world for each situation, go
// back to a promising one, and press buttons at random from there.
#pragma once

#include <map>
#include <queue>

#include "solver/coverage.hpp"
#include "solver/crew.hpp"
#include "solver/effort.hpp"
#include "solver/situation.hpp"
#include "solver/tree.hpp"

namespace pushdown::solver {

class Search {
public:
    Search(const Puzzle& puzzle, const World& start, Target target, Seed seed,
           std::size_t cache_bytes = 48 * mebibyte);

    /// Makes a batch of outings, of about 130 ticks each.
    void advance(const Crew& crew);

    /// It has found a way, or has used all the memory that it may.
    bool over() const { return found_ || tree_.full(); }
    std::optional<Route> way() const;

    /// To the standing place that seemed nearest to the target.
    Route nearest() const { return tree_.route_to(nearest_.second); }

    const Coverage& coverage() const { return coverage_; }
    Work work() const { return work_; }

private:
    /// Hits, and then effort.
    using Cost = std::pair<int, Effort>;

    /// A world that an outing came upon.
    struct Find {
        Situation situation;
        Node node;
        Cell square;
        int gains;
        std::string_view foe_state;
        bool grounded;
        double distance;
        Cost cost;
    };

    /// The best world so far in one situation.
    struct Entry {
        NodeId node;
        std::size_t patch;
        double distance;
        Cost cost;
        int visits = 0;
        int visits_when_found = 0;
    };

    /// A few tiles. After a gain, or with the foe in another state, they are worth covering again.
    struct Patch {
        std::vector<std::size_t> entries;
        int visits = 0;
    };

    struct Outing {
        NodeId from;
        Seed seed;
        Effort effort;  ///< Of getting to the start.
        World start;
        std::vector<Find> finds;
        std::optional<Node> arrival;
        Coverage coverage;
        Work work = 0;
    };

    /// The highest figure first, and of equals the newest.
    using Queue = std::priority_queue<std::pair<double, std::size_t>>;

    Find describe(const World& world, Node node, Effort effort) const;
    bool is_worth_keeping(const Find& find) const;
    void keep(const Find& find, NodeId id);
    double promise(const Entry& entry) const;
    std::size_t most_promising();
    std::size_t least_known();
    void go_out(Outing& outing) const;
    void wander(Outing& outing, World& world, Whim whim, Ticks length) const;

    Puzzle puzzle_;
    Target target_;
    Dice dice_;
    Tree tree_;
    std::vector<Entry> entries_;
    std::unordered_map<Situation, std::size_t> entry_for_;
    Queue by_promise_;  ///< Of entries.
    std::map<std::tuple<Cell, int, std::string_view>, std::size_t> patch_for_;
    std::vector<Patch> patches_;
    Queue by_visits_;  ///< Of patches.
    std::optional<NodeId> found_;
    std::pair<double, NodeId> nearest_;
    Coverage coverage_;
    Work work_ = 0;
};

}  // namespace pushdown::solver
