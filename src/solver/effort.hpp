// What makes one way of playing look better than another: it is quicker, and calmer.
#pragma once

#include "solver/route.hpp"

namespace pushdown::solver {

/// In ticks, with fines for fidgeting.
using Effort = double;

/// Of one tick.
Effort effort_of(Buttons now, Buttons before);

Effort effort_of(const Route& route, Buttons before);

}  // namespace pushdown::solver
