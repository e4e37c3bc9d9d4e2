#include <fmt/format.h>

#include <cmath>

#include "inspector/panels/parts.hpp"
#include "inspector/panels/style.hpp"

namespace pushdown::inspector {
namespace {

using fsm::Op;

std::string_view word_for(Op op) {
    constexpr std::array words{"change", "push", "pop", "clear"};
    return words.at(static_cast<std::size_t>(op));
}

/// Each kind has its own stroke as well as its own colour.
void draw_arrow(Vec2 from, Vec2 to, Op op, Pixel pixel) {
    constexpr std::array strokes{Stroke::thin, Stroke::thick, Stroke::dotted, Stroke::dashed};
    const Vec2 way = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
    line(rounded(from), rounded(to - way * 5), strokes.at(static_cast<std::size_t>(op)), pixel);
    triangle(to + Vec2{0.5, 0.5}, way, 8, pixel);
}

/// One machine's chart in one place.
struct Drawing {
    const Chart& chart;
    const ChartLayout& layout;
    Rect area;

    bool pops(std::string_view state) const {
        return std::ranges::count(chart.edges, fsm::Edge{Op::pop, state}) > 0;
    }

    Box box(std::string_view state) const {
        const ChartLayout::Node& node = layout.nodes[layout.index(state)];
        const double stretch = area.height / (layout.rows * ChartLayout::spacing.y);
        return Box::around({area.x + (area.width - ChartLayout::width) / 2.0 + node.centre().x,
                            area.y + node.centre().y * stretch},
                           node.size());
    }

    /// Arrows between the same two states run side by side.
    double lane(const fsm::Edge& arrow) const {
        int count = 0;
        int place = 0;
        for (const fsm::Edge& other : chart.edges) {
            if (other == arrow) place = count;
            if (std::minmax(other.from, other.to) == std::minmax(arrow.from, arrow.to)) ++count;
        }
        if (arrow.op == Op::pop) return count > 0 ? count * 4.0 + 4 : 0;
        return (place - (count - 1) / 2.0) * 8;
    }

    void draw(const fsm::Edge& arrow, Pixel pixel) const {
        const Box from = box(arrow.from).grown(2);
        const Box to = box(arrow.to).grown(2);
        if (arrow.from == arrow.to) {
            const Point side = rounded({from.left, from.centre().y});
            line(side + Point{0, -5}, side + Point{-15, -5}, Stroke::thin, pixel);
            line(side + Point{-15, -5}, side + Point{-15, 5}, Stroke::thin, pixel);
            draw_arrow({side.x - 15.0, side.y + 5.0}, {from.left, side.y + 5.0}, arrow.op, pixel);
            return;
        }
        const Vec2 way = to.centre() - from.centre();
        const double aside = (arrow.from < arrow.to ? 1 : -1) * lane(arrow);
        const Vec2 shift = Vec2{-way.y, way.x} * (aside / std::hypot(way.x, way.y));
        const auto edge = [&](const Box& start, const Box& end) {
            const Sweep path{Box::around(start.centre() + shift, {}),
                             end.centre() - start.centre()};
            return path.from.centre() + path.by * path.meets(end).value_or(0.8);
        };
        draw_arrow(edge(to, from), edge(from, to), arrow.op, pixel);
    }

    void draw(const ChartLayout::Node& placed, const MachineReadout& machine) const {
        const std::string_view state = placed.name;
        const Point size = rounded(placed.size());
        const Box place = box(state);
        const Point corner = rounded({place.left, place.top});
        const Rect node{corner.x, corner.y, size.x, size.y};
        const Point text = corner + Point{5, 3};
        if (state.empty()) {
            frame(node, colour::slate);
            write(text, placed.label(), colour::grey);
            return;
        }
        const Pixel lit = machine.id == MachineId::arms ? colour::cyan : colour::gold;
        const bool on_top = machine.stack.back().name == state;
        const bool stacked = std::ranges::count(machine.stack, state, &StateReadout::name) > 0;
        fill({node.x + 1, node.y + 1, node.width - 2, node.height - 2}, on_top ? lit : shade::dusk);
        frame(node, stacked ? lit : shade::mist);
        const Pixel name = stacked ? lit : colour::white;
        write(text, state, on_top ? colour::ink : name);
        if (pops(state)) draw_pop_mark(corner + Point{node.width - 4, -4});
    }

    static void draw_pop_mark(Point at) {
        fill({at.x - 2, at.y - 1, 11, 9}, colour::night);
        for (int row = 0; row < 4; ++row)
            fill({at.x + 3 - row, at.y + row, 2 * row + 1, 1}, colour_of(Op::pop));
        fill({at.x, at.y + 5, 7, 2}, colour_of(Op::pop));
    }
};

void show_legend() {
    const Rect area = reserve(letter.y);
    int x = area.x;
    for (const Op op : {Op::change, Op::push, Op::clear, Op::pop}) {
        const double y = area.y + 6.0;
        if (op == Op::pop) {
            Drawing::draw_pop_mark({x + 16, area.y + 3});
        } else {
            draw_arrow({1.0 * x, y}, {x + 25.0, y}, op, colour_of(op));
        }
        write({x + 30, area.y}, word_for(op), colour::grey);
        x += area.width / 4 + (op == Op::change ? 8 : -2);
    }
}

void show_caption(std::string_view machine, std::span<const fsm::Transition> taken) {
    const Rect area = reserve(letter.y + 2);
    fill({area.x, area.y - 1, area.width, 1}, shade::dusk);
    write({area.x, area.y + 2}, machine, colour::silver);
    if (taken.empty()) return;
    const auto& [op, from, to] = taken.back();
    const std::string text = fmt::format("{}: {} > {}", word_for(op), from, to);
    write({area.x + area.width - width_of(text), area.y + 2}, text, colour::gold);
}

}  // namespace

void Charts::show(const Readout& readout, const Attempt& attempt) {
    const auto chart_of = [&](const MachineReadout& machine) -> const Chart& {
        return *std::ranges::find(charts_, machine.name, &Chart::name);
    };
    int rows = 0;
    for (const MachineReadout& machine : readout.machines)
        rows += layouts_.try_emplace(machine.name, chart_of(machine)).first->second.rows;

    show_legend();
    const int captions = static_cast<int>(readout.machines.size()) * (letter.y + 8);
    const int room = to_point(ImGui::GetContentRegionAvail()).y - captions;
    const int row_height = std::clamp(room / rows, 44, 72);
    for (const MachineReadout& machine : readout.machines) {
        const auto taken = attempt.tracks().last_taken(machine.id, attempt.world().tick);
        show_caption(machine.name, taken);

        const ChartLayout& layout = layouts_.at(machine.name);
        const Drawing drawing{chart_of(machine), layout, reserve(layout.rows * row_height)};
        for (const fsm::Edge& arrow : drawing.chart.edges)
            if (arrow.op != Op::pop) drawing.draw(arrow, colour_of(arrow.op));

        // Where a pop leads depends on the stack, so it has an arrow only once it is taken.
        for (const fsm::Transition& each : taken)
            drawing.draw({each.op, each.from, each.to}, colour::gold);
        for (const auto& node : layout.nodes) drawing.draw(node, machine);
    }
}

}  // namespace pushdown::inspector
