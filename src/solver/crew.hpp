// How the solver's work is divided up.
#pragma once

#include <functional>

namespace pushdown::solver {

struct Crew {
    /// The jobs share nothing, so no answer depends on this.
    unsigned threads = 1;

    /// The small jobs in one slice of work. Answers do depend on this, so it is the same for any
    /// number of threads.
    std::size_t batch = 16;

    static Crew of_every_core();

    /// For slices of about a millisecond, with no threads, which a browser lacks.
    static Crew between_frames() { return {.batch = 2}; }

    /// Calls `job` with each number below `count`, in any order.
    void share(std::size_t count, const std::function<void(std::size_t)>& job) const;
};

}  // namespace pushdown::solver
