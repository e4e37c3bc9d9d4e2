#include "game/terrain.hpp"

#include <cmath>
#include <limits>

namespace pushdown {
namespace {

/// A box holds its left and its top, but not its right or its bottom. This is within those.
double just_before(double edge) {
    return std::nextafter(edge, std::numeric_limits<double>::lowest());
}

}  // namespace

bool Terrain::blocks(const Box& box) const {
    if (!is_plain())
        return any_block_in(box, [](const Block& block) { return is_wall(block.tile); });
    return grid.any_cell(box, [&](Cell cell) { return is_wall(whole(cell)); });
}

std::optional<Box> Terrain::walls_in(const Box& box) const {
    std::optional<Box> walls;
    any_block_in(box, [&](const Block& block) {
        if (is_wall(block.tile)) walls = walls.value_or(block.box).joined(block.box);
        return false;
    });
    return walls;
}

Tile Terrain::at(Vec2 point) const {
    Tile firmest = Tile::air;
    const auto consider = [&](const Block& block) {
        if (block.box.holds(point)) firmest = std::max(firmest, block.tile);
        return false;
    };
    any_block(grid.cell_at(point), Box{} + point, consider);
    any_fixture((Box{} + point).grown(1),
                [&](const FixtureData& each) { return consider({each.box, each.tile}); });
    return firmest;
}

bool Terrain::stops(Vec2 point, double step) const {
    if (is_plain()) return is_wall(whole(grid.cell_at(point)));
    return any_block_in(Box::around(point, {step, step}), [&](const Block& block) {
        return is_wall(block.tile) &&
               block.box.joined(Box::around(block.box.centre(), {step, step})).holds(point);
    });
}

std::optional<Block> Terrain::floor_between(const Box& box, double lowest) const {
    const Vec2 side = grid.cell_size();
    std::optional<Block> floor;
    const auto consider = [&](const Block& block) {
        const double top = block.box.top;
        if (block.tile != Tile::spikes && top >= box.bottom && top <= lowest &&
            block.box.left < box.right && box.left < block.box.right &&
            (!floor || top < floor->box.top || (top == floor->box.top && block.tile > floor->tile)))
            floor = block;
        return false;
    };

    // Only a piece has a top in the middle of a row.
    int row = grid.has_pieces() ? cell_of(box.bottom, side.y) : cell_before(box.bottom, side.y) + 1;
    for (; !floor && row * side.y <= lowest; ++row)
        for (int column = cell_of(box.left, side.x); column * side.x < box.right; ++column)
            any_block({column, row}, box, consider);
    any_fixture({box.left, box.bottom - 1, box.right, (floor ? floor->box.top : lowest) + 1},
                [&](const FixtureData& each) { return consider({each.box, each.tile}); });
    return floor;
}

Tile Terrain::under(const Box& box) const {
    const Vec2 side = grid.cell_size();
    Tile firmest = Tile::air;
    if (!is_plain()) {
        if (const auto floor = floor_between(box, box.bottom)) firmest = floor->tile;
    } else if (const int row = cell_of(box.bottom, side.y); row * side.y == box.bottom) {
        for (int column = cell_of(box.left, side.x); column * side.x < box.right; ++column) {
            const Tile tile = whole({column, row});
            if (is_wall(tile)) return Tile::solid;
            if (tile == Tile::platform) firmest = tile;
        }
    }
    return is_wall(firmest) ? Tile::solid : firmest;
}

Terrain::Footing Terrain::footing(const Box& box, Facing facing) const {
    const auto on = [](Tile below, Tile around) {
        return Footing{below != Tile::air && below != Tile::spikes, around == Tile::spikes};
    };
    if (!is_plain()) {
        const double toe = facing == Facing::right ? just_before(box.right) : box.left;
        // Going down a slope, the box rests on its heel.
        const double drop = (box.right - box.left) * steepest_slope + 1;
        const Box tip{toe - finest_step, box.top, toe + finest_step, box.bottom};
        const bool leans = has_slope_in({box.left, box.bottom, box.right, box.bottom + 1}) &&
                           floor_between(tip, box.bottom + drop);
        return on(leans ? Tile::solid : at({toe, box.bottom}), at({toe, just_before(box.bottom)}));
    }
    const Vec2 side = grid.cell_size();
    const int toe =
        facing == Facing::right ? cell_before(box.right, side.x) : cell_of(box.left, side.x);
    const int row = cell_of(box.bottom, side.y);
    return on(whole({toe, row}), whole({toe, row * side.y == box.bottom ? row - 1 : row}));
}

std::optional<double> Terrain::ground_below(Box box) const {
    box.bottom = std::max(box.bottom, 0.0);
    const auto floor = floor_between(box, just_before(grid.size().y));
    return floor ? std::optional{floor->box.top} : std::nullopt;
}

Box Terrain::under_ceiling(Box box) const {
    const double x = std::clamp(box.centre().x, 0.0, just_before(grid.size().x));
    // A wall that has no open space below it, within the box, is the floor that the feet are in.
    any_block_in({x, box.top, x + 1, box.bottom}, [&](const Block& block) {
        const Vec2 below{x, block.box.bottom};
        if (is_wall(block.tile) && block.box.left <= x && below.y < box.bottom &&
            !is_wall(at(below)))
            box.top = std::max(box.top, below.y);
        return false;
    });
    return box;
}

}  // namespace pushdown
