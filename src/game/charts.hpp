// Each machine's states and transitions, read off the code.
#pragma once

#include <algorithm>
#include <vector>

#include "fsm/chart.hpp"

namespace pushdown {

struct Chart {
    std::string_view name;
    std::vector<std::string_view> states;  ///< The machine starts in the first.
    std::vector<fsm::Transition> transitions;

    /// `Others` are the machine's tables, and the Next types of its requests from outside.
    template <class Machine, class... Others>
    static Chart of(std::string_view name) {
        Chart chart{name, {Machine::names.begin(), Machine::names.end()}, {}};
        fsm::for_each_transition<Machine, Others...>([&](const fsm::Transition& transition) {
            if (std::ranges::count(chart.transitions, transition) == 0)
                chart.transitions.push_back(transition);
        });
        return chart;
    }

    /// The line of the chart that allows a transition that was taken, or null.
    const fsm::Transition* find(const fsm::Transition& taken) const;
};

/// The body, the arms and each species.
std::vector<Chart> world_charts();

}  // namespace pushdown
