#include "view/move_chart.hpp"

#include <utility>

#include "fsm/chart.hpp"
#include "game/snake_case.hpp"

namespace pushdown {
namespace {

bool lies_in(const fsm::Chart& chart, std::string_view name, std::string_view outer) {
    if (name == outer) return true;
    for (const auto nodes : {chart.states, chart.parents})
        for (const fsm::Node& node : nodes)
            if (node.name == name) return lies_in(chart, node.parent, outer);
    return false;
}

/// The first state, those that abilities give, and all that they lead to with no event.
std::vector<Moves::Node> reachable_moves(const MachineType& machine, Abilities abilities) {
    const fsm::Chart& chart = *machine.chart;
    std::vector<Moves::Node> found;
    const auto leads_to = [&](std::string_view state) {
        return std::ranges::any_of(chart.edges, [&](const fsm::Edge& edge) {
            return edge.to == state && edge.event.empty() &&
                   std::ranges::any_of(found, [&](const Moves::Node& node) {
                       return lies_in(chart, node.name, edge.from);
                   });
        });
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t index = 0; index < chart.states.size(); ++index) {
            const auto [name, parent] = chart.states[index];
            const std::string_view ability = machine.abilities[index];
            if (std::ranges::count(found, name, &Moves::Node::name) > 0) continue;
            if (index > 0 && !(ability.empty() ? leads_to(name) : abilities.has(ability))) continue;
            found.push_back({name, parent, ability});
            grew = true;
        }
    }
    return found;
}

/// A parent's answers to events are left out, unless they are the way to an ability's state. A
/// parent of one state needs no box, so its edges become that state's. No state repeats its parent.
std::vector<fsm::Edge> edges_between(const fsm::Chart& chart, std::span<const Moves::Node> states) {
    std::vector<fsm::Edge> edges;
    for (fsm::Edge edge : chart.edges) {
        const auto to = std::ranges::find(states, edge.to, &Moves::Node::name);
        const auto leaves = [&](const Moves::Node& state) {
            return lies_in(chart, state.name, edge.from);
        };
        const auto from = std::ranges::find_if(states, leaves);
        if (from == states.end() || to == states.end()) continue;
        if (from->name != edge.from && !edge.event.empty() && to->ability.empty()) continue;
        if (std::ranges::count_if(states, leaves) == 1) edge.from = from->name;
        if (edge.from != edge.to) edges.push_back(edge);
    }
    const std::vector<fsm::Edge> all = edges;
    std::erase_if(edges, [&](const fsm::Edge& edge) {
        return std::ranges::any_of(all, [&](const fsm::Edge& parents) {
            return parents.to == edge.to && parents.from != edge.from &&
                   lies_in(chart, edge.from, parents.from);
        });
    });
    return edges;
}

constexpr Pixel box_shade = 0xff2f2750;
constexpr Pixel box_outline = 0xff655a8f;

/// The small font has only capitals, so the words need blanks between them.
std::string title_of(std::string_view parent) {
    std::string title = snake_case(parent);
    std::ranges::replace(title, '_', ' ');
    return title;
}

void fill_rounded(Canvas& canvas, Rect area, Pixel pixel) {
    canvas.fill({area.x + 1, area.y, area.width - 2, area.height}, pixel);
    canvas.fill({area.x, area.y + 1, area.width, area.height - 2}, pixel);
}

/// Its tip stops short of the end, which is on an outline.
void draw_head(Canvas& canvas, Point end, Point before, Pixel pixel) {
    const Point back = before - end;
    for (int row = 0; row < 3; ++row) {
        const Point half{back.x == 0 ? row : 0, back.y == 0 ? row : 0};
        const Point at = end + Point{back.x * row, back.y * row} - half;
        canvas.fill({at.x, at.y, 2 * half.x + 1, 2 * half.y + 1}, pixel);
    }
}

/// Draws the first `part` of it, and its heads once it is whole.
void draw_link(Canvas& canvas, std::span<const Point> pixels, bool both_ways, Pixel pixel,
               double part) {
    const auto count = static_cast<std::size_t>(static_cast<double>(pixels.size()) * part);
    for (const Point at : pixels.first(count)) canvas.fill({at.x, at.y, 1, 1}, pixel);
    if (count < 2) return;
    if (count < pixels.size()) {
        canvas.fill(Rect{pixels[count].x, pixels[count].y, 1, 1}.grown(1), colour::white);
        return;
    }
    draw_head(canvas, pixels.back(), pixels[count - 2], pixel);
    if (both_ways) draw_head(canvas, pixels.front(), pixels[1], pixel);
}

void draw_empty_place(const Painter& painter, Rect card) {
    for (int x = 1; x < card.width - 1; x += 2)
        for (const int y : {0, card.height - 1})
            painter.canvas.fill({card.x + x, card.y + y, 1, 1}, box_outline);
    for (int y = 1; y < card.height - 1; y += 2)
        for (const int x : {0, card.width - 1})
            painter.canvas.fill({card.x + x, card.y + y, 1, 1}, box_outline);
}

void draw_move_card(Canvas& canvas, Rect card, Pixel face, Pixel rim) {
    fill_rounded(canvas, card, rim);
    fill_rounded(canvas, card.grown(-1), face);
    canvas.fill({card.x + 2, card.y + 1, card.width - 4, 1}, faded(colour::white, 0.25));
    canvas.fill({card.x + 2, card.y + card.height - 2, card.width - 4, 1}, faded(colour::ink, 0.3));
}

}  // namespace

Moves::Moves(const MachineType& machine, Abilities abilities) {
    const fsm::Chart& chart = *machine.chart;
    const std::vector<Node> states = reachable_moves(machine, abilities);
    const std::vector<fsm::Edge> edges = edges_between(chart, states);

    const auto add = [&](Node node) {
        node.parent = {};
        for (const Node& outer : nodes)
            if (lies_in(chart, node.name, outer.name)) node.parent = outer.name;
        nodes.push_back(node);
    };
    for (const fsm::Node& parent : chart.parents)
        if (std::ranges::count(edges, parent.name, &fsm::Edge::from) > 0)
            add({.name = parent.name, .is_parent = true});
    for (const Node& state : states) add(state);

    for (const fsm::Edge& edge : edges) {
        // Several ways from one place into a box are one way to the box.
        const std::string_view box = node(edge.to).parent;
        const auto beside = [&](const fsm::Edge& other) {
            return other.from == edge.from && other.to != edge.to && node(other.to).parent == box &&
                   node(other.to).ability.empty();
        };
        const bool bundled = node(edge.to).ability.empty() && !lies_in(chart, edge.from, box) &&
                             !lies_in(chart, box, edge.from) && std::ranges::any_of(edges, beside);
        const std::string_view to = bundled ? box : edge.to;

        const auto known = std::ranges::find_if(links, [&](const Link& link) {
            return std::minmax(link.from, link.to) == std::minmax(edge.from, to);
        });
        Link& link = known == links.end() ? links.emplace_back(Link{edge.from, to}) : *known;
        const auto pops_back = [&](const fsm::Edge& other) {
            return other.op == fsm::Op::pop && lies_in(chart, edge.to, other.from);
        };
        if (link.from != edge.from ||
            (edge.op == fsm::Op::push && std::ranges::any_of(chart.edges, pops_back)))
            link.both_ways = true;
    }
}

const Moves::Node& Moves::node(std::string_view name) const {
    return nodes.at(std::ranges::find(nodes, name, &Node::name) - nodes.begin());
}

bool Moves::has(std::string_view name) const {
    return std::ranges::count(nodes, name, &Node::name) > 0;
}

MoveChart::MoveChart(const Painter& painter, const MachineType& machine, Abilities abilities,
                     Point room)
    : moves_(machine, abilities) {
    for (const auto& link : moves_.links) layout_.links.push_back({link.from, link.to});
    arrange(painter, room);
    if (size().x > room.x || size().y > room.y) {
        font_ = Font::small;
        pitch_ = 3;
        arrange(painter, room);
    }
    layout_.route();
}

void MoveChart::arrange(const Painter& painter, Point room) {
    layout_.nodes.clear();
    for (const auto& node : moves_.nodes) {
        // An even width gives a card a middle.
        const Point card{((painter.width(node.name, font_) + 7) / (2 * pitch_) + 1) * 2, 4};
        const Point title{(painter.width(title_of(node.name), Font::small) + 5) / pitch_ + 1, 2};
        layout_.nodes.push_back(
            {node.name, node.parent, node.is_parent ? title : card, node.is_parent});
    }
    layout_.arrange({room.x / pitch_, room.y / pitch_});
}

/// The chart in one place, at one moment.
struct MoveChart::Drawing {
    const MoveChart& chart;
    const Painter& painter;
    Point top_left;
    const Look& look;

    /// Ticks since the new card landed on its empty place. Its links grow after that.
    int landed() const { return look.since_gained.count - 24; }

    Point place(Point at) const {
        return top_left + Point{at.x * chart.pitch_, at.y * chart.pitch_};
    }

    Rect area_of(const ChartLayout::Node& node) const {
        const Point corner = place({node.area.x, node.area.y});
        return {corner.x, corner.y, node.area.width * chart.pitch_ + 1,
                node.area.height * chart.pitch_ + 1};
    }

    bool is_new(std::string_view name) const {
        return !look.gained.empty() && chart.moves_.node(name).ability == look.gained;
    }

    bool running(std::string_view name) const {
        std::string_view inner = look.present;
        while (!inner.empty() && inner != name) inner = chart.layout_.node(inner).parent;
        return !inner.empty();
    }

    bool owned(std::string_view name) const {
        if (is_new(name)) return landed() >= 0;
        const std::string_view ability = chart.moves_.node(name).ability;
        return ability.empty() || look.owned.has(ability);
    }

    void box(const ChartLayout::Node& node) const {
        const Rect area = area_of(node);
        fill_rounded(painter.canvas, area, box_outline);
        fill_rounded(painter.canvas, area.grown(-1), box_shade);
        painter.write(title_of(node.name), {area.x + 3, area.y + 3},
                      {running(node.name) ? look.lit : colour::grey, Align::left, Font::small, {}});
    }

    /// Only if whether it stands out is as `marked` says.
    void link(std::size_t index, bool marked) const {
        const auto [from, to, both_ways] = chart.moves_.links[index];
        const bool grows = is_new(from) || is_new(to);
        const bool at_hand = look.gained.empty() && (running(from) || (both_ways && running(to)));
        if (!owned(from) || !owned(to) || marked != (grows || at_hand)) return;
        const std::vector<Point>& path = chart.layout_.links[index].path;
        std::vector<Point> pixels;
        for (std::size_t at = 1; at < path.size(); ++at) {
            const auto leg = line_between(place(path[at - 1]), place(path[at]));
            pixels.insert(pixels.end(), leg.begin() + (at > 1 ? 1 : 0), leg.end());
        }
        const Pixel bright = grows ? colour::green : look.lit;
        const Pixel plain = look.gained.empty() ? colour::grey : box_outline;
        const double grown =
            std::clamp(1 - (growing_time - look.since_gained).count / 30.0, 0.0, 1.0);
        draw_link(painter.canvas, pixels, both_ways, marked ? bright : plain, grows ? grown : 1);
    }

    void card(const ChartLayout::Node& node) const {
        const Rect area = area_of(node).grown(-1);
        const auto write = [&](std::string_view text, Pixel pixel) {
            const int letter = chart.font_ == Font::small ? 5 : 7;
            painter.write(text, {area.x + area.width / 2, area.y + (area.height - letter) / 2},
                          {pixel, Align::centre, chart.font_, {}});
        };
        if (!owned(node.name)) {
            draw_empty_place(painter, area);
            write("?", box_outline);
            return;
        }
        const bool present = node.name == look.present;
        const bool fresh = is_new(node.name);
        const Pixel face = fresh ? colour::green : colour::slate;
        if (fresh && landed() < 12)
            fill_rounded(painter.canvas, area.grown(1 + landed() / 2),
                         faded(face, 1 - landed() / 12.0));
        draw_move_card(painter.canvas, area, present ? look.lit : face, colour::ink);
        write(node.name, present || fresh ? colour::ink : colour::white);
    }
};

void MoveChart::draw(const Painter& painter, Point top_left, const Look& look) const {
    const Drawing drawing{*this, painter, top_left, look};
    for (const auto& node : layout_.nodes)
        if (node.is_box) drawing.box(node);

    // Those that stand out are drawn last.
    for (const bool marked : {false, true})
        for (std::size_t index = 0; index < moves_.links.size(); ++index)
            drawing.link(index, marked);

    for (const auto& node : layout_.nodes)
        if (!node.is_box) drawing.card(node);
}

}  // namespace pushdown
