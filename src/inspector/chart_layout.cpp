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

bool cross(const Nodes& nodes, Link one, Link other) {
    const auto straddles = [&](Link line, Link ends) {
        const Vec2 from = nodes[line.from].centre();
        const Vec2 to = nodes[line.to].centre();
        return side(from, to, nodes[ends.from].centre()) * side(from, to, nodes[ends.to].centre()) <
               0;
    };
    return straddles(one, other) && straddles(other, one);
}

bool covers(const Nodes& nodes, Link link, std::size_t node) {
    if (node == link.from || node == link.to) return false;
    const Vec2 from = nodes[link.from].centre();
    const Sweep arrow{Box::around(from, {14, 14}), nodes[link.to].centre() - from};
    const Box box = nodes[node].box();
    return arrow.bounds().overlaps(box) && arrow.meets(box);
}

/// The part of the whole layout's ugliness that one node has a hand in.
double ugliness(const Nodes& nodes, const std::vector<Link>& links, std::size_t node) {
    constexpr double crowding = 30;
    constexpr double over_a_state = 16;
    constexpr double crossing = 3;
    constexpr double not_downward = 0.8;
    constexpr double best_length = 100;

    double total = 0;
    for (const auto& other : nodes)
        if (&other != &nodes[node] && other.box().overlaps(nodes[node].box().grown(22)))
            total += crowding;
    for (const Link link : links) {
        if (link.from != node && link.to != node) {
            if (covers(nodes, link, node)) total += over_a_state;
            continue;
        }
        const Vec2 way = nodes[link.to].centre() - nodes[link.from].centre();
        const double stretch = (std::sqrt(way.x * way.x + way.y * way.y) - best_length) / 60;
        total += stretch * stretch * (stretch < 0 ? 3 : 1) + (way.y <= 0 ? not_downward : 0);
        for (std::size_t other = 0; other < nodes.size(); ++other)
            if (covers(nodes, link, other)) total += over_a_state;
        for (const Link other : links)
            if (cross(nodes, link, other)) total += crossing;
    }
    return total;
}

/// Simulated annealing: a move for the worse is sometimes kept, though less and less.
void untangle(Nodes& nodes, const std::vector<Link>& links, int rows) {
    const auto moves = static_cast<int>(nodes.size()) * 900;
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
        const double heat = 10 * std::pow(0.04, 1.0 * move / moves);
        const double luck = -std::log(static_cast<double>(random()) / std::minstd_rand::modulus);
        if (cost_with(to, from) > before + heat * luck) cost_with(from, to);
    }
}

/// Centres the nodes, closes up empty rows above and below, and says how many rows are left.
int trim(Nodes& nodes) {
    const auto [left, right] =
        std::ranges::minmax(nodes, {}, [](const auto& node) { return node.cell.column; });
    const int shift = (ChartLayout::columns - 1 - left.cell.column - right.cell.column) / 2;
    const auto [top, bottom] =
        std::ranges::minmax(nodes, {}, [](const auto& node) { return node.cell.row; });
    for (auto& node : nodes) node.cell = {node.cell.column + shift, node.cell.row - top.cell.row};
    return bottom.cell.row - top.cell.row + 1;
}

}  // namespace

ChartLayout::ChartLayout(const Chart& chart) {
    std::vector<std::string_view> names{""};
    for (const auto& listed : {chart.states, chart.parents})
        for (const fsm::Node& node : listed) names.push_back(node.name);
    for (int place = 0; const std::string_view name : names) {
        nodes.push_back({name, {place % columns, place / columns}});
        ++place;
    }
    std::vector<Link> links;
    for (const auto& [op, from, to, event] : chart.edges)
        if (op != fsm::Op::pop && from != to) links.push_back({index(from), index(to)});
    untangle(nodes, links, std::max(2, static_cast<int>(nodes.size()) * 4 / 7));
    rows = trim(nodes);
}

std::size_t ChartLayout::index(std::string_view name) const {
    return std::ranges::find(nodes, name, &Node::name) - nodes.begin();
}

}  // namespace pushdown::inspector
