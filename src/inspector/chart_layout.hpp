// Finds a readable place for each state of any chart, so that a new state needs no drawing.
#pragma once

#include "game/charts.hpp"
#include "game/geometry.hpp"

namespace pushdown::inspector {

struct ChartLayout {
    static constexpr int columns = 4;

    /// Of a state's box, where a cell of the grid is 1 by 1.
    static constexpr Vec2 node_size{0.86, 0.4};

    struct Node {
        std::string_view name;  ///< Empty for "any state".
        Cell cell;

        Vec2 centre() const { return {cell.column + 0.5, cell.row + 0.5}; }
    };

    /// Shuffles the states over a grid until the arrows are short and seldom cross, and keep off
    /// other states. The same chart always gives the same layout.
    explicit ChartLayout(const Chart& chart);

    std::size_t index(std::string_view name) const;

    std::vector<Node> nodes;
    int rows = 0;
};

}  // namespace pushdown::inspector
