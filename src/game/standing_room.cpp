// The parts of Terrain that look for somewhere to stand.
#include <array>
#include <queue>

#include "game/terrain.hpp"

namespace pushdown {
namespace {

bool drops_safely(const Terrain& terrain, Box box) {
    const auto ground = terrain.ground_below(box);
    if (!ground) return false;
    box = {box.left, std::max(box.top, 0.0), box.right, *ground};
    return !terrain.any_block_in(box, [&](const Block& block) {
        return block.tile == Tile::spikes && spike_box(block.box).overlaps(box);
    });
}

/// The middle of a top in this cell, no higher than `highest`, that has room and no spikes.
std::optional<Vec2> room_on(const Terrain& terrain, Cell cell, Vec2 size, double highest) {
    std::optional<Vec2> found;
    terrain.any_block(cell, terrain.grid.box(cell), [&](const Block& ground) {
        const Vec2 feet{ground.box.centre().x, ground.box.top};
        if (ground.tile != Tile::spikes && feet.y >= highest &&
            !terrain.any_block_in(Box::standing(feet, size),
                                  [](const Block& block) { return block.tile != Tile::platform; }))
            found = feet;
        return found.has_value();
    });
    return found;
}

/// The nearest height above its bottom at which the box could have something new to stand on.
double next_top(const Terrain& terrain, const Box& box) {
    const Grid& grid = terrain.grid;
    const double line = grid.corner(grid.last_cell(box)).y;
    double top = line;
    terrain.any_block_in({box.left, line, box.right, box.bottom}, [&](const Block& block) {
        top = std::max(top, block.box.top);
        return false;
    });
    return top;
}

/// Where the box is when it has moved aside to the edges of the feet's cell, or of the walls that
/// are nearer than those. The shorter move comes first.
std::array<double, 2> nudges(const Terrain& terrain, Vec2 feet, Vec2 size) {
    Box room = terrain.grid.box(terrain.grid.cell_at(feet));
    terrain.any_block_in(Box::standing(feet, size), [&](const Block& block) {
        if (!is_wall(block.tile)) return false;
        if (block.box.left > feet.x) room.right = std::min(room.right, block.box.left);
        if (block.box.right <= feet.x) room.left = std::max(room.left, block.box.right);
        return false;
    });
    std::array places{room.right - size.x / 2, room.left + size.x / 2};
    for (double& x : places)
        if (magnitude(x - feet.x) > size.x / 2) x = feet.x;
    std::ranges::sort(places, {}, [&](double x) { return std::pair{magnitude(x - feet.x), x}; });
    return places;
}

}  // namespace

Vec2 Terrain::foothold(Vec2 feet, Vec2 size) const {
    feet.x = std::max(size.x / 2, std::min(feet.x, grid.size().x - size.x / 2));
    double y = feet.y;
    const bool sunk =
        any_block(grid.cell_at(feet), Box::standing(feet, size), [&](const Block& block) {
            const bool just_inside = block.tile == Tile::platform && block.box.holds(feet) &&
                                     feet.y < block.box.top + tile_size / 2.0;
            if (just_inside) y = block.box.top;
            return just_inside;
        });
    if (!sunk && !blocks(Box::standing(feet, size))) return feet;

    const auto [nearer, further] = nudges(*this, feet, size);
    while (y > 0) {
        for (const double x : {feet.x, nearer, further})
            if (!blocks(Box::standing({x, y}, size))) return {x, y};
        y = next_top(*this, Box::standing({feet.x, y}, size));
    }
    return {feet.x, 0};
}

Vec2 Terrain::safe_place(Vec2 feet, Vec2 size) const {
    const Vec2 placed = foothold(feet, size);
    if (drops_safely(*this, Box::standing(placed, size))) return feet;

    // Breadth first through the open cells, the row above the map included.
    std::vector<bool> seen(static_cast<std::size_t>(grid.columns()) * (grid.rows() + 1));
    std::queue<Cell> open;
    // The pixel just short of the centre, which a lower half tile leaves open.
    const auto middle = [&](Cell cell) { return Box{-1, -1, 0, 0} + grid.box(cell).centre(); };
    const auto reach = [&](Cell from, Cell cell) {
        if (cell.column < 0 || cell.column >= grid.columns() || cell.row < -1 ||
            cell.row >= grid.rows())
            return;
        auto known = seen[static_cast<std::size_t>(cell.row + 1) * grid.columns() + cell.column];
        if (known || blocks(middle(from).joined(middle(cell)))) return;
        open.push(cell);
        known = true;
    };
    Cell first = grid.cell_at(placed);
    first.row = std::max(-1, grid.last_cell(Box::standing(placed, size)).row);

    // Whoever is larger than one of the game's own tiles is squeezed in.
    const Vec2 least{std::min<double>(size.x, tile_size), std::min<double>(size.y, tile_size)};
    for (reach(first, first); !open.empty(); open.pop()) {
        const Cell cell = open.front();
        for (const Cell ground : {cell, Cell{cell.column, cell.row + 1}})
            if (const auto found = room_on(*this, ground, least, middle(cell).bottom))
                return *found;
        for (const Cell way : {Cell{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
            reach(cell, {cell.column + way.column, cell.row + way.row});
    }
    return feet;
}

std::optional<Vec2> Terrain::first_ground(Vec2 size) const {
    for (const double highest : {size.y, 0.0})
        for (int column = 0; column < grid.columns(); ++column)
            for (int row = 0; row < grid.rows(); ++row)
                if (const auto found = room_on(*this, {column, row}, size, highest)) return found;
    return std::nullopt;
}

}  // namespace pushdown
