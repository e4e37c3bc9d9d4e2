#include "formats/diagram.hpp"

#include <fmt/format.h>

#include <array>

namespace pushdown {
namespace {

/// How one language writes each part. The arrows are in the order of fsm::Op.
struct Notation {
    std::string_view opening;
    std::string_view start;
    std::string_view pseudo_state;
    std::array<std::string_view, 4> arrows;
    std::string_view closing;
};

constexpr Notation mermaid{
    "flowchart LR\n",
    "    start(( )) --> {}\n",
    "    {}([{}])\n",
    {"    {} --> {}\n", "    {} ==>|push| {}\n", "    {} -.->|pop| {}\n", "    {} --o|clear| {}\n"},
    ""};

constexpr Notation dot{
    "digraph {} {{\n    rankdir=LR\n    node [shape=box]\n    start [shape=point]\n",
    "    start -> \"{}\"\n",
    "    {} [label=\"{}\", shape=plain]\n",
    {"    \"{}\" -> \"{}\"\n", "    \"{}\" -> \"{}\" [label=push, style=bold]\n",
     "    \"{}\" -> \"{}\" [label=pop, style=dotted]\n",
     "    \"{}\" -> \"{}\" [label=clear, arrowhead=odot]\n"},
    "}}\n"};

}  // namespace

std::string format_diagram(const Chart& chart, DiagramFormat format) {
    const Notation& notation = format == DiagramFormat::dot ? dot : mermaid;
    std::string text;
    const auto add = [&](std::string_view pattern, auto... names) {
        text += fmt::format(fmt::runtime(pattern), names...);
    };
    const auto has_empty = [&](auto end) {
        return std::ranges::count(chart.transitions, "", end) > 0;
    };

    add(notation.opening, chart.name);
    add(notation.start, chart.states.front());
    if (has_empty(&fsm::Transition::from)) add(notation.pseudo_state, "any", "any state");
    if (has_empty(&fsm::Transition::to)) add(notation.pseudo_state, "below", "the state below");
    for (const auto& [op, from, to] : chart.transitions)
        add(notation.arrows.at(static_cast<std::size_t>(op)), from.empty() ? "any" : from,
            to.empty() ? "below" : to);
    add(notation.closing);
    return text;
}

}  // namespace pushdown
