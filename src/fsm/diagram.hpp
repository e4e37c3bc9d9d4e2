// A chart as a diagram. Parents are boxes; plain arrows change, thick ones push, dotted ones pop,
// and those that end in a circle clear.
#pragma once

#include <ostream>

#include "fsm/chart.hpp"

namespace fsm {
namespace detail {

constexpr std::string_view tail(const Edge& edge) {
    return edge.from.empty() ? "any" : edge.from;
}

constexpr std::string_view head(const Edge& edge) {
    return edge.to.empty() ? "below" : edge.to;
}

constexpr bool any_empty(const Chart& chart, std::string_view Edge::* end) {
    return std::ranges::count(chart.edges, "", end) > 0;
}

/// Such as "Damaged: push".
inline void write_label(std::ostream& out, const Edge& edge) {
    constexpr std::array<std::string_view, 4> words{"", "push", "pop", "clear"};
    const std::string_view word = words.at(static_cast<std::size_t>(edge.op));
    out << edge.event << (edge.event.empty() || word.empty() ? "" : ": ") << word;
}

constexpr bool labelled(const Edge& edge) {
    return edge.op != Op::change || !edge.event.empty();
}

inline std::ostream& indent(std::ostream& out, int depth) {
    while (depth-- > 0) out << "    ";
    return out;
}

inline void write_mermaid_boxes(std::ostream& out, const Chart& chart, std::string_view outer,
                                int depth) {
    for (const Node& parent : chart.parents) {
        if (parent.parent != outer) continue;
        indent(out, depth) << "subgraph " << parent.name << '\n';
        for (const Node& state : chart.states)
            if (state.parent == parent.name) indent(out, depth + 1) << state.name << '\n';
        write_mermaid_boxes(out, chart, parent.name, depth + 1);
        indent(out, depth) << "end\n";
    }
}

/// Graphviz cannot start an arrow at a box, so each box holds its parent's name as a node.
inline void write_dot_boxes(std::ostream& out, const Chart& chart, std::string_view outer,
                            int depth) {
    for (const Node& parent : chart.parents) {
        if (parent.parent != outer) continue;
        indent(out, depth) << "subgraph cluster_" << parent.name << " {\n";
        indent(out, depth + 1) << '"' << parent.name << "\" [shape=plain]\n";
        for (const Node& state : chart.states)
            if (state.parent == parent.name) indent(out, depth + 1) << '"' << state.name << "\"\n";
        write_dot_boxes(out, chart, parent.name, depth + 1);
        indent(out, depth) << "}\n";
    }
}

}  // namespace detail

/// The machine is drawn as starting in its first state.
inline void write_mermaid(std::ostream& out, const Chart& chart) {
    constexpr std::array arrows{" -->", " ==>", " -.->", " --o"};
    out << "flowchart LR\n";
    detail::write_mermaid_boxes(out, chart, "", 1);
    out << "    start(( )) --> " << chart.states.front().name << '\n';
    if (detail::any_empty(chart, &Edge::from)) out << "    any([any state])\n";
    if (detail::any_empty(chart, &Edge::to)) out << "    below([the state below])\n";
    for (const Edge& edge : chart.edges) {
        out << "    " << detail::tail(edge) << arrows.at(static_cast<std::size_t>(edge.op));
        if (detail::labelled(edge)) {
            detail::write_label(out << '|', edge);
            out << '|';
        }
        out << ' ' << detail::head(edge) << '\n';
    }
}

inline void write_dot(std::ostream& out, const Chart& chart, std::string_view name) {
    constexpr std::array styles{"", ", style=bold", ", style=dotted", ", arrowhead=odot"};
    out << "digraph " << name << " {\n    rankdir=LR\n    node [shape=box]\n";
    out << "    start [shape=point]\n";
    detail::write_dot_boxes(out, chart, "", 1);
    out << "    start -> \"" << chart.states.front().name << "\"\n";
    if (detail::any_empty(chart, &Edge::from))
        out << "    any [label=\"any state\", shape=plain]\n";
    if (detail::any_empty(chart, &Edge::to))
        out << "    below [label=\"the state below\", shape=plain]\n";
    for (const Edge& edge : chart.edges) {
        out << "    \"" << detail::tail(edge) << "\" -> \"" << detail::head(edge) << '"';
        if (detail::labelled(edge)) {
            detail::write_label(out << " [label=\"", edge);
            out << '"' << styles.at(static_cast<std::size_t>(edge.op)) << ']';
        }
        out << '\n';
    }
    out << "}\n";
}

}  // namespace fsm
