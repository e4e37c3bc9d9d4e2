// A whole chart, laid out for the inspector's panel.
#pragma once

#include <optional>
#include <string>

#include "game/charts.hpp"
#include "view/chart_layout.hpp"

namespace pushdown::inspector {

struct DrawnChart {
    static constexpr int pitch = 5;  ///< Pixels to a step of the layout.
    static constexpr Point room{73, 68};

    /// The edges that differ only in their events share an arrow. A pop has none, since where it
    /// leads depends on the stack.
    struct Arrow {
        fsm::Op op;
        std::string label;
    };

    DrawnChart(const fsm::Chart& chart, int letter_width);

    std::optional<std::size_t> arrow_of(const fsm::Edge& edge) const;

    ChartLayout layout;
    std::vector<Arrow> arrows;  ///< One for each of the layout's links.
};

}  // namespace pushdown::inspector
