#include "solver/tree.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t most_nodes = std::size_t{1} << 21;

std::size_t rough_bytes(const World& world) {
    return 2 * sizeof world + std::span{world.creatures}.size_bytes();
}

}  // namespace

Tree::Tree(const Puzzle& puzzle, const World& root, std::size_t cache_bytes)
    : puzzle_(puzzle), worlds_{{root_node, root}}, most_cached_(cache_bytes / rough_bytes(root)) {}

NodeId Tree::add(Node node) {
    nodes_.push_back(node);
    return static_cast<NodeId>(nodes_.size() - 1);
}

bool Tree::full() const {
    return nodes_.size() >= most_nodes;
}

World Tree::world_at(NodeId id) const {
    NodeId cached = id;
    while (!worlds_.contains(cached)) cached = at(cached).parent;
    return puzzle_.after(worlds_.at(cached), route_between(cached, id));
}

Route Tree::route_between(NodeId from, NodeId id) const {
    std::vector<Node> line;
    for (; id != from; id = at(id).parent) line.push_back(at(id));
    Route route;
    for (; !line.empty(); line.pop_back()) {
        Fingers fingers{line.back().whim,
                        route.empty() ? worlds_.at(from).hero.controls.raw : route.back()};
        for (Ticks tick; tick < line.back().length; ++tick) route.push_back(fingers.next());
    }
    return route;
}

void Tree::cache(NodeId id, World world) {
    if (worlds_.contains(id)) return;
    worlds_.emplace(id, std::move(world));
    cached_.push_back(id);
    if (cached_.size() <= most_cached_) return;

    // Dropping every other one leaves a few from each age, so no replay is very long.
    std::vector<NodeId> kept;
    for (std::size_t index = 0; index < cached_.size(); ++index) {
        if (index % 2 == 0)
            worlds_.erase(cached_[index]);
        else
            kept.push_back(cached_[index]);
    }
    cached_ = std::move(kept);
}

}  // namespace pushdown::solver
