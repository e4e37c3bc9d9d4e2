#include "view/route_view.hpp"

namespace pushdown {

void shade_squares(Canvas& canvas, Point corner, const std::set<Cell>& squares) {
    for (auto square = squares.lower_bound({cell_of(corner.x) - 1, 0});
         square != squares.end() && square->column * tile_size < corner.x + canvas.size().x;
         ++square) {
        const auto [column, row] = *square;
        const Point at = Point{column * tile_size, row * tile_size} - corner;
        canvas.fill({at.x, at.y, tile_size, tile_size}, faded(colour::green, 0.3));
        for (const int side : {0, 1}) {
            if (!squares.contains({column + 2 * side - 1, row}))
                canvas.fill({at.x + side * (tile_size - 1), at.y, 1, tile_size}, colour::green);
            if (!squares.contains({column, row + 2 * side - 1}))
                canvas.fill({at.x, at.y + side * (tile_size - 1), tile_size, 1}, colour::green);
        }
    }
}

void draw_route(Canvas& canvas, Point corner, std::span<const Vec2> path) {
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
        const Point from = rounded(path[tick - 1]) - corner;
        const Point to = rounded(path[tick]) - corner;
        const bool respawned = std::abs(to.x - from.x) + std::abs(to.y - from.y) > 3 * tile_size;
        if (respawned || !Rect{to.x, to.y, 1, 1}.fits_in(canvas.size())) continue;
        for (const Point point : line_between(from, to))
            canvas.fill({point.x - 1, point.y - 3, 2, 2}, colour::white);
    }
}

}  // namespace pushdown
