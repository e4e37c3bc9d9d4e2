// The level's collision as it stands now: with its fixtures where they are, and without the blocks
// that have been broken.
#pragma once

#include "game/level.hpp"

namespace pushdown {

/// Not the edges of the block, so that it is as fair on a wall or a ceiling as on the floor.
constexpr Box spike_box(const Box& block) {
    const double side = std::min<double>(block.right - block.left, tile_size) * 3 / 16;
    const double end = std::min<double>(block.bottom - block.top, tile_size) * 6 / 16;
    return {block.left + side, block.top + end, block.right - side, block.bottom - end};
}

struct Terrain {
    const Grid& grid;
    std::span<const Cell> broken;  ///< Sorted.
    std::span<const FixtureData> fixtures;
    const Zones* zones = nullptr;  ///< If there are fixtures.
    std::optional<Ticks> without_those_moved_at;

    /// Whether `test` holds for any fixture that collides, and whose range overlaps the area.
    bool any_fixture(const Box& area, auto&& test) const {
        return !fixtures.empty() && zones->any_in(area, [&](FixtureId id) {
            const FixtureData& fixture = fixtures[index_of(id)];
            return fixture.tile != Tile::air && fixture.moved_at != without_those_moved_at &&
                   test(fixture);
        });
    }

    /// The cell's whole tile, unless it is broken.
    Tile whole(Cell cell) const {
        const Tile tile = grid.at(cell);
        return stands(tile, cell) ? tile : Tile::air;
    }

    /// Whether `test` holds for any block of the cell, as something as wide as `across` meets it.
    bool any_block(Cell cell, const Box& across, auto&& test) const {
        const Tile tile = whole(cell);
        return (tile != Tile::air && test(Block{grid.box(cell), tile, cell})) ||
               grid.any_piece(cell, across, [&](const Block& piece) {
                   return stands(piece.tile, piece.cell) && test(piece);
               });
    }

    /// The same for any block or fixture that the area overlaps.
    bool any_block_in(const Box& area, auto&& test) const {
        const auto met = [&](const Block& block) {
            return block.box.overlaps(area) && test(block);
        };
        return grid.any_cell(area, [&](Cell cell) { return any_block(cell, area, met); }) ||
               any_fixture(area,
                           [&](const FixtureData& each) { return met({each.box, each.tile}); });
    }

    bool blocks(const Box& box) const;

    /// Around all the walls that the box overlaps.
    std::optional<Box> walls_in(const Box& box) const;

    /// The firmest thing at the point.
    Tile at(Vec2 point) const;

    /// The same as is_wall(at(point)), but no wall is thinner than `step`.
    bool stops(Vec2 point, double step) const;

    /// The first top that the box would meet on its way down, as far as `lowest`.
    std::optional<Block> floor_between(const Box& box, double lowest) const;

    /// The firmest thing that the box rests on: air, a platform or solid ground.
    Tile under(const Box& box) const;

    /// Whether a walker's leading foot has ground below it, and whether it is in spikes.
    struct Footing {
        bool has_ground;
        bool has_spikes;
    };
    Footing footing(const Box& box, Facing facing) const;

    bool has_slope_in(const Box& area) const;

    /// The height of the box's bottom after a step sideways, where a slope lifts it. A box that
    /// `clings` follows one down too.
    std::optional<double> along_slope(const Box& box, double step, bool clings) const;

    /// The box after such a step, on a slope or not, and whether or not it fits there.
    Box stepped(const Box& box, double step, bool clings) const;

    /// Of the slope that the box rests on: pixels down for each to the right.
    double gradient_under(const Box& box) const;

    /// The highest cell, in the area, of the ladder that is nearest to its middle.
    std::optional<Box> ladder_in(const Box& area) const;

    /// The nearest place to `feet` where the box is not inside anything, since things placed by
    /// hand are often a pixel or two into the floor or a wall.
    Vec2 foothold(Vec2 feet, Vec2 size) const;

    /// The height at which the box would land if it were dropped. Nothing over a pit.
    std::optional<double> ground_below(Box box) const;

    /// `feet`, unless that is over a pit or spikes. Then the nearest ground that no wall shuts off.
    Vec2 safe_place(Vec2 feet, Vec2 size) const;

    /// The leftmost ground with room to stand and no spikes: inside the map if there is any.
    std::optional<Vec2> first_ground(Vec2 size) const;

    /// The part of a standing box that is in the same room as its feet.
    Box under_ceiling(Box box) const;

    /// Most maps have only whole tiles, and the questions that are asked on every tick have a short
    /// answer for those.
    bool is_plain() const { return !grid.has_pieces() && fixtures.empty(); }

    bool stands(Tile tile, Cell cell) const {
        return tile != Tile::breakable || !std::ranges::binary_search(broken, cell);
    }
};

}  // namespace pushdown
