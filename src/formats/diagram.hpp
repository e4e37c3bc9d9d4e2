// A machine's chart as a diagram: plain arrows change, thick ones push and dotted ones pop.
#pragma once

#include <string>

#include "game/charts.hpp"

namespace pushdown {

enum class DiagramFormat : std::uint8_t { mermaid, dot };

std::string format_diagram(const Chart& chart, DiagramFormat format);

}  // namespace pushdown
