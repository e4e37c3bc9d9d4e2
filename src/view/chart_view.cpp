#include "view/chart_view.hpp"

#include <cmath>

namespace pushdown {
namespace {

// How far to the left of the straight way each kind of arrow runs.
constexpr double lane = 2;
constexpr double bypass = 14;

Rect card_of(const Painter& painter, const ChartNode& node) {
    return standing(node.centre + Point{0, 7}, {painter.width(node.name) + 10, 13});
}

bool touches(Rect card, Point pixel) {
    return card.grown(1).overlaps({pixel.x, pixel.y, 1, 1});
}

Vec2 heading(Point from, Point to) {
    const Vec2 way{1.0 * (to.x - from.x), 1.0 * (to.y - from.y)};
    return way * (1 / std::max(1.0, std::hypot(way.x, way.y)));
}

Vec2 left_of(Vec2 way) {
    return {way.y, -way.x};
}

struct Route {
    std::vector<Point> corners;
    Point caption;  ///< Its centre.
};

Route route(const Painter& painter, std::span<const ChartNode> nodes, const ChartNode& from,
            const ChartNode& to, int caption_width) {
    const Point loop{&from == &to ? 6 : 0, 0};
    const Point start = from.centre - loop;
    const Point end = to.centre + loop;
    const Point half{(start.x + end.x) / 2, (start.y + end.y) / 2};
    const Vec2 left = left_of(heading(start, end));

    const std::vector<Point> straight = line_between(start, end);
    const auto in_the_way = [&](const ChartNode& node) {
        const Rect card = card_of(painter, node);
        return &node != &from && &node != &to &&
               std::ranges::any_of(straight, [&](Point pixel) { return touches(card, pixel); });
    };
    if (&from == &to || std::ranges::any_of(nodes, in_the_way)) {
        const Point out = rounded(left * bypass);
        return {{start, start + out, end + out, end}, half + out};
    }
    const Point out = rounded(left * lane);
    return {{start + out, end + out},
            half + out + rounded({left.x * (caption_width / 2.0 + 3), left.y * 5})};
}

void draw_arrow(Canvas& canvas, std::span<const Point> corners, Rect target, Pixel pixel) {
    Point tip = corners.front();
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        for (const Point at : line_between(corners[leg - 1], corners[leg])) {
            if (touches(target, at)) continue;
            canvas.fill({at.x, at.y, 1, 1}, pixel);
            tip = at;
        }
    }
    const Vec2 way = heading(corners[corners.size() - 2], corners.back());
    for (const double back : {1, 2})
        for (const Point at : line_between(tip + rounded((left_of(way) + way) * -back),
                                           tip + rounded((left_of(way) - way) * back)))
            canvas.fill({at.x, at.y, 1, 1}, pixel);
}

}  // namespace

void draw_chart(const Painter& painter, std::span<const ChartNode> nodes,
                std::span<const ChartEdge> edges) {
    for (const ChartEdge& edge : edges) {
        const auto from = std::ranges::find(nodes, edge.from, &ChartNode::name);
        const auto to = std::ranges::find(nodes, edge.to, &ChartNode::name);
        if (from == nodes.end() || to == nodes.end()) continue;
        const auto [corners, caption] =
            route(painter, nodes, *from, *to, painter.width(edge.caption, Font::small));
        draw_arrow(painter.canvas, corners, card_of(painter, *to), edge.colour);
        painter.write(edge.caption, caption - Point{0, 2},
                      {edge.colour, Align::centre, Font::small, colour::night});
    }
    for (const ChartNode& node : nodes) {
        const Rect card = card_of(painter, node);
        painter.canvas.fill(card, colour::ink);
        painter.canvas.fill(card.grown(-1), node.lit.value_or(colour::slate));
        painter.write(node.name, node.centre - Point{0, 3},
                      {node.lit ? colour::ink : colour::white, Align::centre, Font::normal, {}});
    }
}

}  // namespace pushdown
