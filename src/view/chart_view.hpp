// Draws a state chart: a card for each state, and an arrow for each transition.
#pragma once

#include <span>

#include "view/text.hpp"

namespace pushdown {

struct ChartNode {
    std::string_view name;
    Point centre;
    std::optional<Pixel> lit;
};

struct ChartEdge {
    std::string_view from;  ///< A node's name. An edge with an end that is no node is left out.
    std::string_view to;
    std::string_view caption;
    Pixel colour = colour::grey;
};

/// Arrows keep to their left, so that the two between a pair of states lie side by side. One that
/// would cross a third state goes round it, which takes 16 pixels beside the states' centres.
void draw_chart(const Painter& painter, std::span<const ChartNode> nodes,
                std::span<const ChartEdge> edges);

}  // namespace pushdown
