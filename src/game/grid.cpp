#include "game/grid.hpp"

namespace pushdown {
namespace {

Box shared_part(const Box& first, const Box& second) {
    return {std::max(first.left, second.left), std::max(first.top, second.top),
            std::min(first.right, second.right), std::min(first.bottom, second.bottom)};
}

}  // namespace

Box Grid::tidied(const Box& box) const {
    const auto pulled = [](double edge, double side) {
        const double line = snapped(edge, side);
        return magnitude(edge - line) < 0.5 ? line : edge;
    };
    const Box tidy{pulled(box.left, cell_size_.x), pulled(box.top, cell_size_.y),
                   pulled(box.right, cell_size_.x), pulled(box.bottom, cell_size_.y)};
    return tidy.left < tidy.right && tidy.top < tidy.bottom ? tidy : box;
}

void Grid::add(Cell cell, Tile tile) {
    if (tile == Tile::ladder) {
        ladders_.resize(tiles_.size());
        ladders_.at(index(cell)) = true;
    } else {
        tiles_.at(index(cell)) = std::max(at(cell), tile);
    }
}

void Grid::cap_ladders() {
    if (!has_ladders()) return;
    any_cell({0, 0, size().x, size().y}, [&](Cell cell) {
        if (is_ladder(cell) && !is_ladder({cell.column, cell.row - 1})) add(cell, Tile::platform);
        return false;
    });
}

void Grid::add_piece(Cell cell, const Block& block) {
    newest_.resize(tiles_.size());
    const auto wedge = static_cast<std::uint32_t>(block.is_sloped ? wedges_.size() - 1 : 0);
    pieces_.push_back({block, newest_[index(cell)], wedge});
    newest_[index(cell)] = static_cast<std::uint32_t>(pieces_.size());
}

Block Grid::met_by(const Piece& piece, const Box& across) const {
    Block block = piece.block;
    Box& box = block.box;
    const Wedge& wedge = wedges_[piece.wedge];
    const Box met = wedge.between(std::clamp(across.left, box.left, box.right),
                                  std::clamp(across.right, box.left, box.right));
    // Only the top of a platform counts, and here that is in the cell above.
    const bool is_buried = block.tile == Tile::platform && met.top < box.top;
    box.top = std::max(box.top, met.top);
    box.bottom = is_buried ? box.top : std::min(box.bottom, met.bottom);
    return block;
}

std::size_t Grid::fill(const Wedge& wedge, Tile tile, std::optional<Cell> whole) {
    const Box area =
        shared_part(wedge.between(wedge.left, wedge.right), {0, 0, size().x, size().y});
    if (area.left >= area.right || area.top >= area.bottom) return 0;
    wedges_.push_back(wedge);

    std::size_t count = 0;
    any_cell(area, [&](Cell cell) {
        ++count;
        const Box room = shared_part(area, box(cell));
        const Box part = shared_part(wedge.between(room.left, room.right), room);
        if (part.top >= part.bottom) return false;
        const Wedge inside_out{wedge.left, wedge.right, wedge.bottom, wedge.top};
        const Box core = inside_out.between(room.left, room.right);
        if (core.bottom > part.top || core.top < part.bottom)
            add_piece(cell, {part, tile, whole.value_or(cell), true, wedge.gradient(wedge.top)});
        else if (tile != Tile::platform || part.top == core.bottom)
            fill(part, tile, whole);
        return false;
    });
    return count;
}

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
        if (tile == Tile::ladder ||
            (block.box == box(cell) && (tile != Tile::breakable || block.cell == cell)))
            add(cell, tile);
        else
            add_piece(cell, block);
        return false;
    });
    return count;
}

}  // namespace pushdown
