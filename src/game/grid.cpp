#include "game/grid.hpp"

namespace pushdown {
namespace {

Box shared_part(const Box& first, const Box& second) {
    return {std::max(first.left, second.left), std::max(first.top, second.top),
            std::min(first.right, second.right), std::min(first.bottom, second.bottom)};
}

}  // namespace

std::size_t Grid::fill(Box area, Tile tile, std::optional<Cell> whole) {
    // Only its top counts, and each cell below would give it another.
    if (tile == Tile::platform)
        area.bottom = std::min(area.bottom, box(cell_at({0, area.top})).bottom);
    const Box map{0, 0, size().x, size().y};
    if (!area.overlaps(map)) return 0;

    std::size_t count = 0;
    any_cell(shared_part(area, map), [&](Cell cell) {
        ++count;
        const Block block{shared_part(area, box(cell)), tile, whole.value_or(cell)};
        if (block.box == box(cell) && (tile != Tile::breakable || block.cell == cell)) {
            add(cell, tile);
        } else {
            newest_.resize(tiles_.size());
            pieces_.push_back({block, newest_[index(cell)]});
            newest_[index(cell)] = static_cast<std::uint32_t>(pieces_.size());
        }
        return false;
    });
    return count;
}

}  // namespace pushdown
