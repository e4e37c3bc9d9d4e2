// pushdown chart
#include <fmt/format.h>

#include "app/commands.hpp"

namespace pushdown {

void run(const ChartCommand& command, const Assets&) {
    std::vector<std::string_view> names;
    for (const Chart& chart : world_charts()) {
        if (same_word(chart.name, command.machine)) return fmt::print("{}", format_diagram(chart, command.format));
        names.push_back(chart.name);
    }
    throw std::runtime_error{fmt::format("no machine is called \"{}\": choose from {}", command.machine, fmt::join(names, ", "))};
}

}  // namespace pushdown
