#pragma once

#include <thread>

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// Shares jobs among this many threads, of which the caller's is one.
Spread on_threads(unsigned count = std::thread::hardware_concurrency());

}  // namespace pushdown::solver
