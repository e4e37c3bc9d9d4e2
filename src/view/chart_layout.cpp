// Each box sets out what it holds in lines, like text, so nothing can overlap. A search then
// shuffles the order and the line breaks.
#include "view/chart_layout.hpp"

#include <algorithm>
#include <random>

namespace pushdown {
namespace {

constexpr int node_gap = 4;
constexpr int box_padding = 2;

/// The order in which a box's nodes are set out.
struct Flow {
    struct Entry {
        std::size_t node;
        bool starts_line = false;
    };

    std::vector<Entry> entries;
    bool in_columns = false;

    /// Between x and y, and along and across the lines.
    Point turn(Point point) const { return in_columns ? Point{point.y, point.x} : point; }

    std::size_t end_of_line(std::size_t first) const {
        std::size_t end = first + 1;
        while (end < entries.size() && !entries[end].starts_line) ++end;
        return end;
    }
};

/// The shortest way between two areas.
struct Span {
    Point from;
    Point to;

    Span(Rect one, Rect other) {
        const auto join = [](int start, int length, int other_start, int other_length) {
            const int low = std::max(start, other_start);
            const int high = std::min(start + length, other_start + other_length);
            if (high - low >= 2) return Point{(low + high) / 2, (low + high) / 2};
            return start < other_start ? Point{high - 1, low + 1} : Point{low + 1, high - 1};
        };
        const Point x = join(one.x, one.width, other.x, other.width);
        const Point y = join(one.y, one.height, other.y, other.height);
        from = {x.x, y.x};
        to = {x.y, y.y};
    }

    int side(Point point) const {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    }

    bool parts(Point one, Point other) const { return side(one) * side(other) < 0; }

    bool crosses(const Span& other) const {
        return parts(other.from, other.to) && other.parts(from, to);
    }

    bool crosses(Rect area) const {
        const Point far{area.x + area.width, area.y + area.height};
        if ((from.x < area.x && to.x < area.x) || (from.x > far.x && to.x > far.x) ||
            (from.y < area.y && to.y < area.y) || (from.y > far.y && to.y > far.y))
            return false;
        return parts({area.x, area.y}, far) || parts({far.x, area.y}, {area.x, far.y});
    }
};

class Arranger {
public:
    Arranger(ChartLayout& layout, Point room)
        : layout_(layout),
          nodes_(layout.nodes),
          room_(room),
          root_(nodes_.size()),
          flows_(root_ + 1),
          least_(root_ + 1),
          holds_boxes_(root_ + 1) {
        for (std::size_t node = 0; node < root_; ++node) {
            const std::size_t parent = index(nodes_[node].parent);
            flows_[parent].entries.push_back({node});
            if (nodes_[node].is_box) holds_boxes_[parent] = true;
        }
        for (const auto& link : layout.links) ends_.emplace_back(index(link.from), index(link.to));
    }

    /// A change for the worse is kept if it is small, and "small" shrinks to nothing.
    void search() {
        const auto moves = static_cast<int>(root_ * root_) * 30;
        std::vector<Flow> best = flows_;
        int least = ugliness();
        for (int move = 0, now = least; move < moves; ++move) {
            Flow& flow = flows_[index(nodes_[random_() % root_].parent)];
            const Flow before = flow;
            do {
                shuffle(flow);
            } while (random_() % 2 == 0);
            const int after = ugliness();
            if (after > now + 60 * (moves - move) / moves) {
                flow = before;
                continue;
            }
            now = after;
            if (now < least) best = flows_;
            least = std::min(least, now);
        }
        flows_ = best;
        set_out();
    }

private:
    std::size_t index(std::string_view name) const {
        return std::ranges::find(nodes_, name, &ChartLayout::Node::name) - nodes_.begin();
    }

    void shuffle(Flow& flow) {
        Flow::Entry& one = flow.entries[random_() % flow.entries.size()];
        Flow::Entry& other = flow.entries[random_() % flow.entries.size()];
        const auto kind = random_() % 8;
        if (kind == 0) {
            flow.in_columns = !flow.in_columns;
        } else if (kind < 4) {
            one.starts_line = !one.starts_line;
        } else {
            std::swap(one.node, other.node);
        }
    }

    /// Along and across.
    Point line_size(const Flow& flow, std::size_t first, std::size_t end) const {
        Point line{-node_gap, 0};
        for (; first < end; ++first) {
            const Point size = flow.turn(least_[flow.entries[first].node]);
            line = {line.x + node_gap + size.x, std::max(line.y, size.y)};
        }
        return line;
    }

    Point block_size(const Flow& flow) const {
        Point block{0, -node_gap};
        for (std::size_t first = 0, end = 0; first < flow.entries.size(); first = end) {
            end = flow.end_of_line(first);
            const Point line = line_size(flow, first, end);
            block = {std::max(block.x, line.x), block.y + node_gap + line.y};
        }
        return block;
    }

    /// Stretches each line, and each node's slot in it, alike. A box that holds only cards grows
    /// less than its slot, to leave room for the links that pass it.
    void spread(const Flow& flow, Rect area) {
        constexpr int most_slack = 6;
        const Point room = flow.turn({area.width, area.height}) + Point{node_gap, node_gap};
        const int depth = block_size(flow).y + node_gap;
        int across = 0;
        for (std::size_t first = 0, end = 0; first < flow.entries.size(); first = end) {
            end = flow.end_of_line(first);
            const Point line = line_size(flow, first, end) + Point{node_gap, node_gap};
            const auto stretched = [&](int along, int down) {
                return Point{along * room.x / line.x, down * room.y / depth};
            };
            for (int along = 0; first < end; ++first) {
                const std::size_t node = flow.entries[first].node;
                Point size = flow.turn(least_[node]);
                const Point start = stretched(along, across);
                along += size.x + node_gap;
                const Point slot =
                    stretched(along, across + line.y) - start - Point{node_gap, node_gap};
                if (holds_boxes_[node]) {
                    size = slot;
                } else if (nodes_[node].is_box) {
                    size = {std::min((size.x + slot.x + 1) / 2, size.x + 2 * most_slack),
                            std::min((size.y + slot.y + 1) / 2, size.y + most_slack)};
                }
                const Point at =
                    flow.turn(start + Point{(slot.x - size.x) / 2, (slot.y - size.y) / 2});
                size = flow.turn(size);
                nodes_[node].area = {area.x + at.x, area.y + at.y, size.x, size.y};
            }
            across += line.y;
        }
    }

    void set_out() {
        const auto content = [&](std::size_t box) {
            return flows_[box].turn(block_size(flows_[box]));
        };
        for (std::size_t node = root_; node-- > 0;) {
            const Point own = nodes_[node].size;
            least_[node] = own;
            if (!nodes_[node].is_box) continue;
            const Point inside = content(node);
            least_[node] = {std::max(own.x, inside.x + 2 * box_padding),
                            own.y + inside.y + 2 * box_padding - 1};
        }
        const Point all = content(root_) + Point{2, 2};
        layout_.size = {std::max(all.x, room_.x), std::max(all.y, room_.y)};
        spread(flows_[root_], Rect{0, 0, layout_.size.x, layout_.size.y}.grown(-1));
        for (std::size_t node = 0; node < root_; ++node) {
            if (!nodes_[node].is_box) continue;
            const Rect inside = nodes_[node].area.grown(-box_padding);
            const int title = nodes_[node].size.y - 1;
            spread(flows_[node], {inside.x, inside.y + title, inside.width, inside.height - title});
        }
    }

    int ugliness() {
        constexpr int too_wide = 60;
        constexpr int too_tall = 30;
        constexpr int bend = 8;
        constexpr int over_a_node = 22;
        constexpr int crossing = 18;

        set_out();
        int total = too_wide * (layout_.size.x - room_.x) + too_tall * (layout_.size.y - room_.y);
        spans_.clear();
        for (const auto& [from, to] : ends_) {
            const Span span{nodes_[from].area, nodes_[to].area};
            const Point way = span.to - span.from;
            total += std::abs(way.x) + std::abs(way.y) + (way.x != 0 && way.y != 0 ? bend : 0);
            for (std::size_t node = 0; node < root_; ++node) {
                const Rect area = nodes_[node].area;
                if (span.crosses(area) && !area.overlaps(nodes_[from].area) &&
                    !area.overlaps(nodes_[to].area))
                    total += over_a_node;
            }
            for (const Span& other : spans_)
                if (span.crosses(other)) total += crossing;
            spans_.push_back(span);
        }
        // A chart is read from its first state, so that belongs at the top left.
        const Rect start = std::ranges::find(nodes_, false, &ChartLayout::Node::is_box)->area;
        return total + (start.x + start.y) / 2;
    }

    ChartLayout& layout_;
    std::vector<ChartLayout::Node>& nodes_;
    Point room_;
    std::size_t root_;  ///< Stands for the whole chart, as the parent of the outermost nodes.
    std::vector<Flow> flows_;
    std::vector<Point> least_;
    std::vector<bool> holds_boxes_;
    std::vector<std::pair<std::size_t, std::size_t>> ends_;
    std::vector<Span> spans_;
    std::minstd_rand random_;  // NOLINT: the same layout every time is the point.
};

}  // namespace

void ChartLayout::arrange(Point room) {
    Arranger{*this, room}.search();
}

const ChartLayout::Node& ChartLayout::node(std::string_view name) const {
    return nodes.at(std::ranges::find(nodes, name, &Node::name) - nodes.begin());
}

}  // namespace pushdown
