// The Solve button's search. It works a little in each frame, on its own copy of the level.
#pragma once

#include <chrono>

#include "attempt/attempt.hpp"
#include "solver/solver.hpp"
#include "view/subject.hpp"

namespace pushdown::inspector {

class Solving {
public:
    /// From the attempt's present moment.
    Solving(const Attempt& attempt, Rules rules);
    Solving(const Solving&) = delete;
    Solving& operator=(const Solving&) = delete;

    /// Works for about this long, and always a little.
    void work(std::chrono::duration<double> time);
    bool over() const;

    bool starts_from(const World& world) const { return hash(world) == start_hash_; }

    /// Once it is over, if it found a way.
    const solver::Route* route() const;

    Rules rules() const { return start_.rules; }

    std::string status() const;

    /// Shades where the hero could get to, and draws the way.
    void draw(Canvas& canvas, const Viewpoint& view) const;

private:
    Level level_;
    Tuning tuning_;
    World start_;
    WorldHash start_hash_;
    solver::Solver solver_;
    std::vector<Vec2> path_;  ///< Once it is over: to the end, or as near as it came.
};

}  // namespace pushdown::inspector
