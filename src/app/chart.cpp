// pushdown chart
#include <fmt/format.h>

#include <iostream>

#include "app/commands.hpp"
#include "formats/text.hpp"
#include "fsm/diagram.hpp"
#include "game/charts.hpp"
#include "screens/screens.hpp"

namespace pushdown {

void run(const ChartCommand& command, const Assets&) {
    std::vector<std::string_view> names;
    std::vector<Chart> charts = world_charts();
    charts.push_back({screens::chart(), "screens"});
    for (const Chart& chart : charts) {
        if (command.machine && chart.name == lower_case(*command.machine)) {
            if (command.format == DiagramFormat::dot) {
                fsm::write_dot(std::cout, chart, chart.name);
            } else {
                fsm::write_mermaid(std::cout, chart);
            }
            return;
        }
        names.push_back(chart.name);
    }
    if (command.machine)
        throw std::runtime_error{fmt::format("no machine is called {}: choose from {}",
                                             quote(*command.machine), listed(names))};
    for (const std::string_view name : names) fmt::print("{}\n", name);
}

}  // namespace pushdown
