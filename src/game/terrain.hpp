// The level's tiles as they stand now: without the blocks that have been broken.
#pragma once

#include "game/level.hpp"

namespace pushdown {

/// Only the middle of the tile, so that it is as fair on a wall or a ceiling as on the floor.
constexpr Box spike_box(Cell cell) {
    return Box::around(cell.box().centre(), {10, 4});
}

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

    /// The height at which the box would land if it were dropped. Nothing over a pit.
    std::optional<double> ground_below(Box box) const;

    /// `feet`, unless that is over a pit or spikes. Then the nearest ground that no wall shuts off.
    Vec2 safe_place(Vec2 feet, Vec2 size) const;

    /// The part of a standing box that is in the same room as its feet.
    Box under_ceiling(Box box) const;
};

}  // namespace pushdown
