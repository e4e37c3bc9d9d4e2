#include "game/terrain.hpp"

#include <array>

namespace pushdown {

Tile Terrain::under(const Box& box) const {
    const int row = cell_of(box.bottom);
    if (row * tile_size != box.bottom) return Tile::air;
    Tile firmest = Tile::air;
    for (int column = cell_of(box.left); column <= cell_before(box.right); ++column) {
        if (is_wall({column, row})) return Tile::solid;
        if (at({column, row}) == Tile::platform) firmest = Tile::platform;
    }
    return firmest;
}

Vec2 Terrain::foothold(Vec2 feet, Vec2 size) const {
    feet.x = std::max(size.x / 2, std::min(feet.x, grid.size().x - size.x / 2));
    const Box cell = Cell{cell_of(feet.x), cell_of(feet.y)}.box();
    const bool sunk =
        feet.y < cell.centre().y && at({cell_of(feet.x), cell_of(feet.y)}) == Tile::platform;
    if (!sunk && !blocks(Box::standing(feet, size))) return feet;

    std::array nudges{cell.right - size.x / 2, cell.left + size.x / 2};
    std::ranges::sort(nudges, {}, [&](double x) { return std::pair{magnitude(x - feet.x), x}; });
    for (double y = sunk ? cell.top : feet.y; y > 0; y = cell_before(y) * tile_size) {
        for (const double x : {feet.x, nudges.front(), nudges.back()})
            if (!blocks(Box::standing({x, y}, size))) return {x, y};
    }
    return {feet.x, 0};
}

}  // namespace pushdown
