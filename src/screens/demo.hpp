// What the title plays. That is its recording, as long as the recording still goes well. When an
// edit has spoilt it, the title shows the part that is still right while the solver finds a new
// run.
#pragma once

#include "attempt/attempt.hpp"
#include "attempt/replay.hpp"
#include "solver/solver.hpp"

namespace pushdown::screens {

class Demo {
public:
    /// For an attempt that has yet to start.
    Demo(const Script& recording, const Attempt& attempt);
    Demo(const Demo&) = delete;
    Demo& operator=(const Demo&) = delete;

    bool is_for(const Script& recording, const Attempt& attempt) const;
    const Tuning& tuning() const { return tuning_; }
    const Script& script() const { return script_; }

    /// Call each tick.
    void work();

private:
    Script recording_;
    std::string name_;
    Level level_;
    Tuning tuning_;
    Script script_;
    std::optional<solver::Solver> solver_;
};

}  // namespace pushdown::screens
