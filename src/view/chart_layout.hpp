// Finds a readable place for each state and arrow of any chart, so that a new state needs no
// drawing. It serves the game's charts and the inspector's.
#pragma once

#include <string_view>

#include "formats/image.hpp"

namespace pushdown {

/// All lengths are in steps of a grid, each as many pixels as parallel lines need between them.
/// The outline of an area runs through the grid's points, from x to x + width.
struct ChartLayout {
    /// A state's card, or a parent's box.
    struct Node {
        std::string_view name;
        std::string_view parent;
        Point size;  ///< Of a card, or of the title in a box's top left corner.
        bool is_box = false;
        Rect area;
    };

    struct Link {
        std::string_view from;
        std::string_view to;
        Point label_size;
        std::vector<Point> path;  ///< Each point, from outline to outline.
        Rect label;
    };

    std::vector<Node> nodes;  ///< Each after its parent.
    std::vector<Link> links;
    Point size;

    /// Fills in the areas and `size`, which is `room` unless the chart cannot fit it. Links come
    /// out short and seldom cross. The same chart always gives the same layout.
    void arrange(Point room);

    /// Then fills in the paths, which keep off cards and titles, and the labels.
    void route();

    const Node& node(std::string_view name) const;
};

}  // namespace pushdown
