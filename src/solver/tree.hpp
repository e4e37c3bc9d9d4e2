// Every world that a search has kept, in bounded memory. A node is only its parent, and the seed
// and length of the random presses that led on from there. Some worlds are cached, and any other is
// played again from its nearest ancestor that is.
#pragma once

#include <unordered_map>

#include "solver/dice.hpp"
#include "solver/puzzle.hpp"

namespace pushdown::solver {

enum class NodeId : std::uint32_t {};
inline constexpr NodeId root_node{};

struct Node {
    NodeId parent{};
    Ticks length;
    Seed seed{};
};

class Tree {
public:
    Tree(const Puzzle& puzzle, const World& root);

    NodeId add(Node node);
    bool full() const;

    World world_at(NodeId id) const;
    Route route_to(NodeId id) const;

    void cache(NodeId id, World world);

private:
    const Node& at(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }

    Puzzle puzzle_;
    std::vector<Node> nodes_{Node{}};
    std::unordered_map<NodeId, World> worlds_;
    std::vector<NodeId> cached_;  ///< Oldest first. The root is not listed, and always stays.
    std::size_t most_cached_;
};

}  // namespace pushdown::solver
