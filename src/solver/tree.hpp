// Every world that a search has kept, in bounded memory. A node is only its parent, and the whim
// and length of the random presses that led on from there. Some worlds are cached, and any other is
// played again from its nearest ancestor that is.
#pragma once

#include <unordered_map>

#include "solver/fingers.hpp"
#include "solver/puzzle.hpp"

namespace pushdown::solver {

inline constexpr std::size_t mebibyte = 1 << 20;

enum class NodeId : std::uint32_t {};
inline constexpr NodeId root_node{};

struct Node {
    NodeId parent{};
    Ticks length;
    Whim whim;
};

class Tree {
public:
    Tree(const Puzzle& puzzle, const World& root, std::size_t cache_bytes);

    NodeId add(Node node);
    bool full() const;

    World world_at(NodeId id) const;
    Route route_to(NodeId id) const { return route_between(root_node, id); }

    void cache(NodeId id, World world);

private:
    const Node& at(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }

    /// The buttons from a cached ancestor to the node.
    Route route_between(NodeId from, NodeId id) const;

    Puzzle puzzle_;
    std::vector<Node> nodes_{Node{}};
    std::unordered_map<NodeId, World> worlds_;
    std::vector<NodeId> cached_;  ///< Oldest first. The root is not listed, and always stays.
    std::size_t most_cached_;
};

}  // namespace pushdown::solver
