// Lays a chart's links along its grid, one after another, each by the cheapest way that is left.
#include <algorithm>
#include <array>
#include <climits>
#include <optional>
#include <queue>
#include <span>

#include "view/chart_layout.hpp"

namespace pushdown {
namespace {

/// Even ones run along x.
constexpr std::array<Point, 4> grid_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

int steps_between(Point point, Rect area) {
    return std::max({0, area.x - point.x, point.x - area.x - area.width}) +
           std::max({0, area.y - point.y, point.y - area.y - area.height});
}

/// Whether going this way from the point leaves the area, through a side and not at a corner.
bool leaves(Point point, Point way, Rect area) {
    const Point in = point - Point{area.x, area.y};
    if (way.x != 0) return in.x == (way.x > 0 ? area.width : 0) && in.y > 0 && in.y < area.height;
    return in.y == (way.y > 0 ? area.height : 0) && in.x > 0 && in.x < area.width;
}

class Router {
public:
    explicit Router(const ChartLayout& layout) : layout_(layout), spots_(index(layout.size) + 1) {
        for (const auto& node : layout.nodes) {
            if (node.is_box) {
                mark_box(node);
                continue;
            }
            for_each_spot(node.area.grown(1), [](Spot& spot, Point) { spot.by_card = true; });
            for_each_spot(node.area, [](Spot& spot, Point) { spot.solid = true; });
        }
    }

    /// By A*, over each point and the way that it was come to.
    std::vector<Point> lay(const ChartLayout::Node& from, const ChartLayout::Node& to) {
        struct Visit {
            int cost = INT_MAX;
            int before = -1;
        };
        std::vector<Visit> visits(spots_.size() * 4);
        std::priority_queue<std::pair<int, int>> open;
        const auto offer = [&](Point point, int way, int cost, int before) {
            const int id = index(point) * 4 + way;
            if (cost >= visits[id].cost) return;
            visits[id] = {cost, before};
            open.emplace(-cost - step * steps_between(point, to.area), id);
        };

        offer_starts(from, to, offer);

        while (!open.empty()) {
            const int id = open.top().second;
            open.pop();
            const auto [cost, before] = visits[id];
            const Point point = point_at(id / 4);
            if (before >= 0 && leaves(point, grid_ways[(id % 4) ^ 2], to.area)) {
                std::vector<Point> path;
                for (int back = id; back >= 0; back = visits[back].before)
                    path.insert(path.begin(), point_at(back / 4));
                mark_path(path);
                return path;
            }
            for (int way = 0; way < 4; ++way) {
                const bool turns = way != id % 4;
                if (way == ((id % 4) ^ 2) || (turns && before < 0)) continue;
                if (const auto going = cost_of_step(point, way, turns, from, to))
                    offer(point + grid_ways[way], way, cost + *going, id);
            }
        }
        return {};
    }

    /// On or beside the path, wherever it hides least.
    Rect place_label(std::span<const Point> path, Point size) {
        std::vector<Point> holds;
        for (const int y : {size.y / 2, size.y, 0, size.y + 2, -2, size.y + 4, -4})
            for (const int x : {size.x / 2, size.x - 2, 2, size.x, 0}) holds.push_back({x, y});
        Rect best;
        int least = INT_MAX;
        for (int along = 0; along < std::ssize(path); ++along) {
            for (const Point by : holds) {
                const Point corner = path[along] - by;
                if (!on_grid(corner) || !on_grid(corner + size)) continue;
                const Rect area{corner.x, corner.y, size.x, size.y};
                int cost = std::abs(2 * along - static_cast<int>(path.size())) / 4;
                cost += 10 * std::max({0, -by.y, by.y - size.y});
                cost += hidden_by(area, path);
                if (cost < least) best = area;
                least = std::min(least, cost);
            }
        }
        for_each_spot(best, [](Spot& spot, Point) { spot.solid = true; });
        return best;
    }

private:
    static constexpr int step = 2;
    static constexpr int bend = 7;
    static constexpr int crossing = 10;
    static constexpr int overlap = 60;

    struct Spot {
        bool solid = false;
        bool by_card = false;        ///< Where an arrow's head goes.
        std::optional<int> outline;  ///< The axis of a box's side.
        std::array<int, 2> lines{};  ///< Along x and along y.
    };

    int index(Point point) const { return point.y * (layout_.size.x + 1) + point.x; }
    Point point_at(int index) const {
        return {index % (layout_.size.x + 1), index / (layout_.size.x + 1)};
    }
    bool on_grid(Point point) const { return Rect{point.x, point.y, 0, 0}.fits_in(layout_.size); }

    template <class Use>
    void for_each_spot(Rect area, Use use) {
        for (int y = area.y; y <= area.y + area.height; ++y)
            for (int x = area.x; x <= area.x + area.width; ++x)
                if (on_grid({x, y})) use(spots_[index({x, y})], Point{x, y});
    }

    /// A box's link to its own state starts inward. A state's to itself goes round a corner.
    void offer_starts(const ChartLayout::Node& from, const ChartLayout::Node& to,
                      const auto& offer) {
        const bool loop = &from == &to;
        const bool inward = !loop && from.area.overlaps(to.area);
        for_each_spot(from.area, [&](const Spot&, Point point) {
            for (int way = loop ? 3 : 0; way < 4; ++way)
                if (leaves(point, grid_ways[inward ? way ^ 2 : way], from.area))
                    offer(point, way, port_cost(point, way, from), -1);
        });
    }

    /// Nothing where the way is shut.
    std::optional<int> cost_of_step(Point point, int way, bool turns, const ChartLayout::Node& from,
                                    const ChartLayout::Node& to) const {
        const Point next = point + grid_ways[way];
        if (!on_grid(next)) return std::nullopt;
        const bool arrives =
            leaves(next, grid_ways[way ^ 2], to.area) && (&from != &to || way == 0);
        if (spots_[index(next)].solid && !arrives) return std::nullopt;
        return step + (arrives ? port_cost(next, way, to) : toll(next, way)) +
               (turns ? turn_cost(point) : 0);
    }

    /// The cost of what a label of this path would cover.
    int hidden_by(Rect area, std::span<const Point> path) {
        int cost = 0;
        for (const auto& node : layout_.nodes)
            if (!node.is_box && area.overlaps(node.area.grown(-1))) cost += 5000;
        for_each_spot(area, [&](const Spot& spot, Point point) {
            const bool inside = steps_between(point, area.grown(-1)) == 0;
            const bool own = std::ranges::find(path, point) != path.end();
            if (spot.solid) cost += inside ? 200 : 15;
            if (!own && spot.lines[0] + spot.lines[1] > 0) cost += inside ? 10 : 3;
            if (inside && spot.by_card) cost += own ? 30 : 1;
            if (inside && spot.outline) cost += 2;
        });
        return cost;
    }

    void mark_box(const ChartLayout::Node& box) {
        for_each_spot(box.area, [&](Spot& spot, Point point) {
            for (int way = 0; way < 4; ++way)
                if (leaves(point, grid_ways[way], box.area)) spot.outline = 1 - way % 2;
            const Point in = point - Point{box.area.x, box.area.y};
            const bool corner = in.x % box.area.width == 0 && in.y % box.area.height == 0;
            if (corner || (in.x <= box.size.x && in.y <= box.size.y)) spot.solid = true;
        });
    }

    void mark_path(std::span<const Point> path) {
        for (std::size_t at = 1; at < path.size(); ++at)
            for (const Point end : {path[at - 1], path[at]})
                spots_[index(end)].lines[path[at].x == path[at - 1].x ? 1 : 0] = 1;
    }

    int toll(Point point, int way) const {
        const Spot& spot = spots_[index(point)];
        const int along = spot.lines[way % 2] + (spot.outline == way % 2 ? 1 : 0);
        return overlap * along + crossing * spot.lines[1 - way % 2] * (spot.by_card ? 3 : 1) +
               (spot.by_card || spot.outline ? 2 : 0);
    }

    int turn_cost(Point point) const {
        const Spot& spot = spots_[index(point)];
        return bend + (spot.by_card ? 2 * bend : 0) +
               overlap * (spot.lines[0] + spot.lines[1] + (spot.outline ? 1 : 0));
    }

    /// The middle of a card's side is best, and so is room between the heads of arrows.
    int port_cost(Point point, int way, const ChartLayout::Node& node) const {
        const Rect area = node.area;
        const int off_centre = way % 2 == 0 ? 2 * (point.y - area.y) - area.height
                                            : 2 * (point.x - area.x) - area.width;
        const auto used = [&](Point at) { return spots_[index(at)].lines[way % 2]; };
        const Point aside = grid_ways[1 - way % 2];
        return (node.is_box ? 0 : (std::abs(off_centre) + 2) / 4) + overlap * used(point) +
               bend * (used(point + aside) + used(point - aside));
    }

    const ChartLayout& layout_;
    std::vector<Spot> spots_;
};

}  // namespace

void ChartLayout::route() {
    // Short links have the fewest good ways, so they choose first.
    std::vector<Link*> order;
    order.reserve(links.size());
    for (Link& link : links) order.push_back(&link);
    std::ranges::sort(order, {}, [&](const Link* link) {
        const Rect to = node(link->to).area;
        return std::pair{
            steps_between({to.x + to.width / 2, to.y + to.height / 2}, node(link->from).area),
            link};
    });

    Router router{*this};
    for (Link* link : order) link->path = router.lay(node(link->from), node(link->to));
    for (Link* link : order)
        if (link->label_size != Point{})
            link->label = router.place_label(link->path, link->label_size);
}

}  // namespace pushdown
