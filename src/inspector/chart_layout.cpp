#include "inspector/chart_layout.hpp"

#include <cmath>
#include <random>

namespace pushdown::inspector {
namespace {

using Nodes = std::vector<ChartLayout::Node>;

struct Link {
    std::size_t from;
    std::size_t to;
};

/// Which side of the line from `from` to `to` the point is on, by its sign.
double side(Vec2 from, Vec2 to, Vec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// The part of the whole layout's ugliness that one node has a hand in.
double ugliness(const Nodes& nodes, const std::vector<Link>& links, std::size_t node) {
    constexpr double over_a_state = 40;
    constexpr double crossing = 4;
    constexpr double upward = 0.6;
    const auto at = [&](std::size_t index) { return nodes[index].centre(); };
    const auto covers = [&](Link link, std::size_t index) {
        const Sweep arrow{Box::around(at(link.from), {0.05, 0.1}), at(link.to) - at(link.from)};
        return index != link.from && index != link.to &&
               arrow.meets(Box::around(at(index), ChartLayout::node_size));
    };

    double total = 0;
    for (const Link link : links) {
        if (link.from != node && link.to != node) {
            total += covers(link, node) ? over_a_state : 0;
            continue;
        }
        const Vec2 from = at(link.from);
        const Vec2 to = at(link.to);
        const Vec2 way = to - from;
        total += (way.x * way.x + way.y * way.y * 0.5) * 0.4 + (way.y < 0 ? upward : 0);
        total += way.y == 0 ? upward : 0;  // Neighbours in a row leave an arrow little room.
        for (std::size_t index = 0; index < nodes.size(); ++index)
            total += covers(link, index) ? over_a_state : 0;
        for (const Link other : links)
            if (side(from, to, at(other.from)) * side(from, to, at(other.to)) < 0 &&
                side(at(other.from), at(other.to), from) * side(at(other.from), at(other.to), to) <
                    0)
                total += crossing;
    }
    return total;
}

/// Simulated annealing: a move for the worse is sometimes kept, though less and less.
void untangle(Nodes& nodes, const std::vector<Link>& links, int rows) {
    const auto moves = static_cast<int>(nodes.size() * nodes.size()) * 40;
    std::minstd_rand random;  // NOLINT: the same layout every time is the point.
    for (int move = 0; move < moves; ++move) {
        const std::size_t node = random() % nodes.size();
        const Cell from = nodes[node].cell;
        const Cell to{static_cast<int>(random() % ChartLayout::columns),
                      static_cast<int>(random() % rows)};
        const std::size_t other =
            std::ranges::find(nodes, to, &ChartLayout::Node::cell) - nodes.begin();
        const auto cost_with = [&](Cell its, Cell others) {
            nodes[node].cell = its;
            if (other == nodes.size()) return ugliness(nodes, links, node);
            nodes[other].cell = others;
            return ugliness(nodes, links, node) + ugliness(nodes, links, other);
        };
        const double before = cost_with(from, to);
        const double heat = 12 * std::pow(0.01, 1.0 * move / moves);
        const double luck = -std::log(static_cast<double>(random()) / std::minstd_rand::modulus);
        if (cost_with(to, from) > before + heat * luck) cost_with(from, to);
    }
}

/// Closes up the rows that are empty at the top and the bottom, and says how many are left.
int trim(Nodes& nodes) {
    const auto [top, bottom] =
        std::ranges::minmax(nodes, {}, [](const auto& node) { return node.cell.row; });
    for (auto& node : nodes) node.cell.row -= top.cell.row;
    return bottom.cell.row - top.cell.row + 1;
}

}  // namespace

ChartLayout::ChartLayout(const Chart& chart) {
    std::vector<std::string_view> names{""};
    names.insert(names.end(), chart.states.begin(), chart.states.end());
    for (int place = 0; const std::string_view name : names) {
        nodes.push_back({name, {place % columns, place / columns}});
        ++place;
    }
    std::vector<Link> links;
    for (const auto& [op, from, to] : chart.transitions)
        if (op != fsm::Op::pop && from != to) links.push_back({index(from), index(to)});
    untangle(nodes, links, static_cast<int>(nodes.size()) / 2);
    rows = trim(nodes);
}

std::size_t ChartLayout::index(std::string_view name) const {
    return std::ranges::find(nodes, name, &Node::name) - nodes.begin();
}

}  // namespace pushdown::inspector
