#include "game/terrain.hpp"

#include <array>
#include <queue>

namespace pushdown {
namespace {

bool drops_safely(const Terrain& terrain, Box box) {
    const auto ground = terrain.ground_below(box);
    if (!ground) return false;
    box = {box.left, std::max(box.top, 0.0), box.right, *ground};
    return !any_cell(box, [&](Cell cell) {
        return terrain.at(cell) == Tile::spikes && spike_box(cell).overlaps(box);
    });
}

}  // namespace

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

std::optional<double> Terrain::ground_below(Box box) const {
    for (int row = std::max(0, cell_before(box.bottom) + 1); row < grid.rows(); ++row) {
        box.bottom = row * tile_size;
        if (under(box) != Tile::air) return box.bottom;
    }
    return std::nullopt;
}

Vec2 Terrain::safe_place(Vec2 feet, Vec2 size) const {
    const Vec2 placed = foothold(feet, size);
    if (drops_safely(*this, Box::standing(placed, size))) return feet;

    // Breadth first through the open cells, the row above the map included.
    std::vector<bool> seen(static_cast<std::size_t>(grid.columns()) * (grid.rows() + 1));
    std::queue<Cell> open;
    const auto reach = [&](Cell cell) {
        if (cell.row < -1 || cell.row >= grid.rows() || is_wall(cell)) return;
        auto known = seen[static_cast<std::size_t>(cell.row + 1) * grid.columns() + cell.column];
        if (!known) open.push(cell);
        known = true;
    };
    for (reach({cell_of(placed.x), std::max(-1, cell_before(placed.y))}); !open.empty();
         open.pop()) {
        const Cell cell = open.front();
        if (at(cell) != Tile::spikes && under(cell.box()) != Tile::air)
            return {cell.box().centre().x, cell.box().bottom};
        for (const Cell way : {Cell{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
            reach({cell.column + way.column, cell.row + way.row});
    }
    return feet;
}

Box Terrain::under_ceiling(Box box) const {
    const int column = std::clamp(cell_of(box.centre().x), 0, grid.columns() - 1);
    bool in_room = false;  // The feet may be a little into the floor.
    for (int row = cell_before(box.bottom); row >= cell_of(box.top); --row) {
        if (!is_wall({column, row})) {
            in_room = true;
        } else if (in_room) {
            box.top = (row + 1) * tile_size;
        }
    }
    return box;
}

}  // namespace pushdown
