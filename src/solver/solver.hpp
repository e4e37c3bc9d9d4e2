// Plays a level: first finds any way through, and then polishes it. The work is done a slice at a
// time, so the caller decides about clocks, threads and giving up.
#pragma once

#include "solver/polish.hpp"

namespace pushdown::solver {

class Solver {
public:
    /// The puzzle's level and tuning must outlive it.
    Solver(const Puzzle& puzzle, World start, Seed seed = {});

    void advance(const Crew& crew);
    bool over() const { return polish_ ? polish_->over() : search_.over(); }

    /// A few words on how it is going.
    std::string progress() const;

    const Search& search() const { return search_; }

    /// There is one as soon as a way has been found.
    const std::optional<Polish>& polish() const { return polish_; }

    /// To the end, or else as near as the search came.
    Route best_route() const { return polish_ ? polish_->route() : search_.nearest(); }

private:
    Puzzle puzzle_;
    World start_;
    Dice dice_;
    Search search_;
    std::optional<Polish> polish_;
};

}  // namespace pushdown::solver
