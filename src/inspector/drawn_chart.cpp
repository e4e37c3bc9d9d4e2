#include "inspector/drawn_chart.hpp"

namespace pushdown::inspector {

DrawnChart::DrawnChart(const fsm::Chart& chart, int letter_width) {
    const auto steps = [&](std::string_view text, int margin) {
        return (static_cast<int>(text.size()) * letter_width + margin + pitch - 1) / pitch;
    };
    for (const auto& [name, parent] : chart.parents)
        layout.nodes.push_back({name, parent, {steps(name, 3), 2}, true});
    for (const auto& [name, parent] : chart.states)
        layout.nodes.push_back({name, parent, {(steps(name, 7) + 1) / 2 * 2, 4}});

    for (const fsm::Edge& edge : chart.edges) {
        if (edge.op == fsm::Op::pop) continue;
        const std::size_t index = arrow_of(edge).value_or(arrows.size());
        if (index == arrows.size()) {
            arrows.push_back({edge.op, {}});
            layout.links.push_back({edge.from, edge.to});
        }
        if (edge.event.empty()) continue;
        std::string& label = arrows[index].label;
        label.append(label.empty() ? "" : "\n").append(edge.event);
        Point& size = layout.links[index].label_size;
        size = {std::max(size.x, steps(edge.event, 1)), std::max(size.y + 2, 3)};
    }
    layout.arrange(room);
    layout.route();
}

std::optional<std::size_t> DrawnChart::arrow_of(const fsm::Edge& edge) const {
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        const ChartLayout::Link& link = layout.links[index];
        if (arrows[index].op == edge.op && link.from == edge.from && link.to == edge.to)
            return index;
    }
    return std::nullopt;
}

}  // namespace pushdown::inspector
