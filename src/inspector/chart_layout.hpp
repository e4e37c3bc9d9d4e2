// Finds a readable place for each state of any chart, so that a new state needs no drawing.
#pragma once

#include "game/charts.hpp"
#include "game/geometry.hpp"

namespace pushdown::inspector {

struct ChartLayout {
    /// In pixels. Places are half a long name apart, so that rows can be staggered.
    static constexpr Vec2 spacing{46, 48};
    static constexpr int columns = 7;
    static constexpr int width = (columns + 1) * static_cast<int>(spacing.x);

    struct Node {
        std::string_view name;  ///< Empty for "any state".
        Cell cell;

        std::string_view label() const { return name.empty() ? "any state" : name; }
        Vec2 size() const { return {7.0 * static_cast<double>(label().size()) + 9, 19}; }
        Vec2 centre() const {
            return {(cell.column + 1) * spacing.x, (cell.row + 0.5) * spacing.y};
        }
        Box box() const { return Box::around(centre(), size()); }
    };

    /// Shuffles the states over a grid until the arrows are short and seldom cross, and keep off
    /// other states. The same chart always gives the same layout.
    explicit ChartLayout(const Chart& chart);

    std::size_t index(std::string_view name) const;

    std::vector<Node> nodes;
    int rows = 0;
};

}  // namespace pushdown::inspector
