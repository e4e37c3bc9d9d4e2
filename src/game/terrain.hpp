// The level's tiles as they stand now: without the blocks that have been broken.
#pragma once

#include "game/level.hpp"

namespace pushdown {

struct Terrain {
    const Grid& grid;
    std::span<const Cell> broken;  ///< Sorted.

    Tile at(Cell cell) const {
        const Tile tile = grid.at(cell);
        const bool gone = tile == Tile::breakable && std::ranges::binary_search(broken, cell);
        return gone ? Tile::air : tile;
    }

    bool is_wall(Cell cell) const { return at(cell) >= Tile::breakable; }

    bool blocks(const Box& box) const {
        return any_cell(box, [&](Cell cell) { return is_wall(cell); });
    }

    /// The firmest thing that the box rests on: air, a platform or solid ground.
    Tile under(const Box& box) const;

    /// The nearest place to `feet` where the box is not inside anything, since things placed by
    /// hand are often a pixel or two into the floor or a wall.
    Vec2 foothold(Vec2 feet, Vec2 size) const;
};

}  // namespace pushdown
