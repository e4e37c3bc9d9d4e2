#include <fmt/format.h>

#include "formats/text.hpp"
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
void draw_arrow(std::span<const Point> points, Op op, Pixel pixel) {
    constexpr std::array strokes{Stroke::thin, Stroke::thick, Stroke::dotted, Stroke::dashed};
    Point corner = points.front();
    for (std::size_t at = 1; at < points.size(); ++at) {
        const bool last = at + 1 == points.size();
        if (!last && (points[at + 1].x == corner.x || points[at + 1].y == corner.y)) continue;
        line(corner, points[at], strokes.at(static_cast<std::size_t>(op)), pixel);
        corner = points[at];
    }
    const Point leg = corner - points[points.size() - 2];
    const Point back{std::clamp(-leg.x, -1, 1), std::clamp(-leg.y, -1, 1)};
    const int extra = op == Op::push ? 1 : 0;
    for (int row = 0; row < 4; ++row) {
        const Point half{back.x == 0 ? row : 0, back.y == 0 ? row : 0};
        const Point at = corner + Point{back.x * row, back.y * row} - half;
        fill({at.x, at.y, 2 * half.x + 1 + extra, 2 * half.y + 1 + extra}, pixel);
    }
}

void draw_pop_mark(Point at, Pixel pixel) {
    fill({at.x - 1, at.y - 1, 9, 9}, colour::night);
    for (int row = 0; row < 4; ++row) fill({at.x + 3 - row, at.y + row, 2 * row + 1, 1}, pixel);
    fill({at.x, at.y + 5, 7, 2}, pixel);
}

/// One machine's chart in one place.
struct Drawing {
    const Chart& chart;
    const DrawnChart& drawn;
    const MachineReadout& machine;
    std::span<const fsm::Edge> taken;
    Point corner;

    Point place(Point at) const {
        return corner + Point{at.x * DrawnChart::pitch, at.y * DrawnChart::pitch};
    }

    Rect place(Rect area) const {
        const Point at = place(Point{area.x, area.y});
        return {at.x, at.y, area.width * DrawnChart::pitch + 1,
                area.height * DrawnChart::pitch + 1};
    }

    bool was_taken(std::size_t arrow) const {
        return std::ranges::any_of(
            taken, [&](const fsm::Edge& edge) { return drawn.arrow_of(edge) == arrow; });
    }

    void draw_parent(const ChartLayout::Node& node) const {
        const Rect box = place(node.area);
        const bool running =
            std::ranges::count(machine.parents, node.name, &StateReadout::name) > 0;
        fill(box, faded(shade::mist, 0.12));
        frame(box, running ? shade::mist : colour::slate);
        write({box.x + 3, box.y}, node.name, running ? colour::gold : colour::grey);
    }

    void draw_state(const ChartLayout::Node& node) const {
        const Rect card = place(node.area).grown(-1);
        const Pixel lit = machine.name == "arms" ? colour::cyan : colour::gold;
        const bool on_top = machine.stack.back().name == node.name;
        const bool stacked = std::ranges::count(machine.stack, node.name, &StateReadout::name) > 0;
        fill(card.grown(-1), on_top ? lit : colour::ink);
        frame(card, stacked ? lit : colour::grey);
        const Pixel name = stacked ? lit : colour::white;
        write({card.x + (card.width - width_of(node.name) + 1) / 2, card.y + 3}, node.name,
              on_top ? colour::ink : name);
    }

    void draw_link(std::size_t index, Pixel pixel) const {
        std::vector<Point> points;
        for (const Point at : drawn.layout.links[index].path) points.push_back(place(at));
        if (!points.empty()) draw_arrow(points, drawn.arrows[index].op, pixel);
    }

    void draw_label(std::size_t index) const {
        const Rect area = place(drawn.layout.links[index].label);
        Point at{area.x + 1, area.y + 1};
        for (std::string_view rest = drawn.arrows[index].label; !rest.empty(); at.y += 12) {
            const std::string_view event = take_until(rest, "\n");
            const bool lit = std::ranges::any_of(taken, [&](const fsm::Edge& edge) {
                return edge.event == event && drawn.arrow_of(edge) == index;
            });
            fill({at.x, at.y + 2, width_of(event), 10}, colour::night);
            write(at, event, lit ? colour::gold : colour_of(drawn.arrows[index].op));
        }
    }

    void draw_pop(const ChartLayout::Node& node) const {
        const auto pops = [&](const fsm::Edge& edge) {
            return edge.op == Op::pop && edge.from == node.name;
        };
        const Rect area = place(node.area);
        if (std::ranges::any_of(chart.edges, pops))
            draw_pop_mark({area.x + area.width - 5, area.y - 3},
                          std::ranges::any_of(taken, pops) ? colour::gold : colour_of(Op::pop));
    }

    void draw() const {
        for (const auto& node : drawn.layout.nodes)
            if (node.is_box) draw_parent(node);
        for (const bool lit : {false, true})
            for (std::size_t index = 0; index < drawn.arrows.size(); ++index)
                if (was_taken(index) == lit)
                    draw_link(index, lit ? colour::gold : colour_of(drawn.arrows[index].op));
        for (std::size_t index = 0; index < drawn.arrows.size(); ++index) draw_label(index);
        for (const auto& node : drawn.layout.nodes) {
            if (!node.is_box) draw_state(node);
            draw_pop(node);
        }
    }
};

void show_legend() {
    const Rect area = reserve(letter.y);
    int x = area.x;
    for (const Op op : {Op::change, Op::push, Op::clear, Op::pop}) {
        const int y = area.y + 6;
        if (op == Op::pop) {
            draw_pop_mark({x + 16, area.y + 3}, colour_of(op));
        } else {
            draw_arrow(std::array{Point{x, y}, Point{x + 25, y}}, op, colour_of(op));
        }
        write({x + 30, area.y}, word_for(op), colour::grey);
        x += area.width / 4 + (op == Op::change ? 8 : -2);
    }
}

void show_last_taken(std::span<const fsm::Edge> taken) {
    const Rect area = reserve(letter.y);
    if (taken.empty()) return;
    const auto& [op, from, to, event] = taken.back();
    const std::string text = fmt::format("{}: {}{}{}", event.empty() ? word_for(op) : event, from,
                                         to.empty() ? "" : " > ", to);
    write({area.x + area.width - width_of(text), area.y + 3}, text, colour::gold);
}

void show_ability_switches(Workshop& workshop) {
    const screens::LiveAttempt* live = workshop.in_play();
    ImGui::AlignTextToFramePadding();
    label("abilities", colour::grey);
    for (const std::string_view name : ability_names()) {
        const bool given = live != nullptr && live->attempt.world().hero.abilities.has(name);
        const bool on = live != nullptr && live->switched_on.has(name);
        ImGui::SameLine();
        if (to_point(ImGui::GetContentRegionAvail()).x < width_of(name) + 12) ImGui::NewLine();
        if (given && !on) {  // The level's gift cannot be switched off.
            label(name, colour::gold);
            continue;
        }
        ImGui::BeginDisabled(live == nullptr);
        if (toggle(std::string{name}, on)) workshop.switch_ability(name);
        ImGui::EndDisabled();
    }
}

}  // namespace

const MachineReadout& Charts::choose(const Readout& readout) {
    if (std::ranges::count(readout.machines, chosen_, &MachineReadout::name) == 0)
        chosen_ = readout.machines.front().name;
    for (const MachineReadout& machine : readout.machines) {
        if (toggle(std::string{machine.name}, machine.name == chosen_)) chosen_ = machine.name;
        ImGui::SameLine();
    }
    return *std::ranges::find(readout.machines, chosen_, &MachineReadout::name);
}

void Charts::show(const Readout& readout, const Attempt& attempt, Workshop& workshop) {
    if (readout.machines.front().id == MachineId::body) show_ability_switches(workshop);
    const MachineReadout& machine = choose(readout);
    const auto taken = attempt.tracks().last_taken(machine.id, attempt.world().tick);
    show_last_taken(taken);

    const Chart& chart = *std::ranges::find(charts_, machine.name, &Chart::name);
    const DrawnChart& drawn = drawn_.try_emplace(machine.name, chart, letter.x).first->second;
    const Point size = drawn.layout.size;
    const Rect area = reserve(size.y * DrawnChart::pitch);
    const int margin = std::max(0, area.width - size.x * DrawnChart::pitch) / 2;
    Drawing{chart, drawn, machine, taken, {area.x + margin, area.y}}.draw();
    show_legend();
}

}  // namespace pushdown::inspector
