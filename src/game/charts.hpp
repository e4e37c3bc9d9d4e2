// Each machine's states and transitions, read off the code.
#pragma once

#include <vector>

#include "fsm/chart.hpp"

namespace pushdown {

/// The machine starts in its first state.
struct Chart : fsm::Chart {
    std::string_view name;
};

/// The body, the arms, each species and each kind of fixture.
std::vector<Chart> world_charts();

}  // namespace pushdown
