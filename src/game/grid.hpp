// A level's collision: a whole tile in each cell, and the pieces of any other rectangles that lie
// in it. So a look at any area costs the same on any size of map.
#pragma once

#include <span>
#include <vector>

#include "game/geometry.hpp"

namespace pushdown {

/// Where layers put several tiles in one cell, the one that is later in this list counts. A
/// ladder is kept beside the cell's tile, so no Block is one.
enum class Tile : std::uint8_t { air, platform, spikes, breakable, solid, ladder };

constexpr bool is_wall(Tile tile) {
    return tile >= Tile::breakable;
}

/// A whole tile, or a piece.
struct Block {
    Box box;
    Tile tile;
    Cell cell;  ///< What is noted as broken. All the pieces of one tile's shapes have the same.
    bool is_sloped = false;
    double gradient = 0;  ///< Of its top: pixels down for each to the right.

    bool operator==(const Block&) const = default;
};

/// Forty-five degrees, and a pixel more for a shape that is drawn by hand.
inline constexpr double steepest_slope = 1.125;

/// Part of a slope: it has upright sides, and a top and a bottom that may lean.
struct Wedge {
    /// Its heights at the left and at the right.
    struct Edge {
        double left;
        double right;

        bool operator==(const Edge&) const = default;
    };

    double left;
    double right;
    Edge top;
    Edge bottom;

    bool operator==(const Wedge&) const = default;

    Wedge operator+(Vec2 by) const {
        return {left + by.x,
                right + by.x,
                {top.left + by.y, top.right + by.y},
                {bottom.left + by.y, bottom.right + by.y}};
    }

    double gradient(Edge edge) const { return (edge.right - edge.left) / (right - left); }

    double height(Edge edge, double x) const {
        return snapped(edge.left + gradient(edge) * (x - left));
    }

    /// Around the part of it that is between two upright lines.
    Box between(double from, double to) const {
        return {from, std::min(height(top, from), height(top, to)), to,
                std::max(height(bottom, from), height(bottom, to))};
    }
};

class Grid {
public:
    Grid() = default;
    Grid(int columns, int rows, Vec2 cell_size = {tile_size, tile_size})
        : columns_(columns),
          rows_(rows),
          cell_size_(cell_size),
          tiles_(index({0, rows}), Tile::air) {}

    bool operator==(const Grid&) const = default;

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Vec2 cell_size() const { return cell_size_; }
    Vec2 size() const { return corner({columns_, rows_}); }
    std::size_t piece_count() const { return pieces_.size(); }
    bool has_pieces() const { return !pieces_.empty(); }
    bool has_slopes() const { return !wedges_.empty(); }
    bool has_ladders() const { return !ladders_.empty(); }
    bool is_ladder(Cell cell) const {
        return has_ladders() && holds(cell) && ladders_[index(cell)];
    }
    std::span<const Wedge> wedges() const { return wedges_; }

    bool holds(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }

    Cell cell_at(Vec2 point) const {
        return {cell_of(point.x, cell_size_.x), cell_of(point.y, cell_size_.y)};
    }

    /// The last cell that a box reaches into.
    Cell last_cell(const Box& box) const {
        return {cell_before(box.right, cell_size_.x), cell_before(box.bottom, cell_size_.y)};
    }

    Vec2 corner(Cell cell) const { return {cell.column * cell_size_.x, cell.row * cell_size_.y}; }
    Box box(Cell cell) const { return Box{0, 0, cell_size_.x, cell_size_.y} + corner(cell); }

    /// With edges that are within half a pixel of the grid put on it. Shapes are drawn by hand, and
    /// a step of a fraction of a pixel between two would trip a walker.
    Box tidied(const Box& box) const;

    /// The whole tile. The sides of the map are walls; its top and bottom are open.
    Tile at(Cell cell) const {
        if (cell.column < 0 || cell.column >= columns_) return Tile::solid;
        return cell.row < 0 || cell.row >= rows_ ? Tile::air : tiles_[index(cell)];
    }

    /// Whether `test` holds for any cell that the box reaches into.
    bool any_cell(const Box& area, auto&& test) const {
        const Cell first = cell_at({area.left, area.top});
        for (int row = first.row; row * cell_size_.y < area.bottom; ++row)
            for (int column = first.column; column * cell_size_.x < area.right; ++column)
                if (test(Cell{column, row})) return true;
        return false;
    }

    /// A piece of a slope is shown as the box that it is to something as wide as `across`. So the
    /// rest of the game knows only boxes.
    bool any_piece(Cell cell, const Box& across, auto&& test) const {
        if (pieces_.empty() || !holds(cell)) return false;
        for (auto next = newest_[index(cell)]; next != 0; next = pieces_[next - 1].older) {
            const Piece& piece = pieces_[next - 1];
            const Block block = piece.block.is_sloped ? met_by(piece, across) : piece.block;
            if (block.box.top < block.box.bottom && test(block)) return true;
        }
        return false;
    }

    bool any_piece(Cell cell, auto&& test) const { return any_piece(cell, box(cell), test); }

    void add(Cell cell, Tile tile);

    /// Makes the top of each ladder a platform.
    void cap_ladders();

    /// Adds what of the box is in the map, and gives the number of cells that it lies in. It
    /// breaks cell by cell, or all at once as `whole`.
    std::size_t fill(Box area, Tile tile, std::optional<Cell> whole = {});
    std::size_t fill(const Wedge& wedge, Tile tile, std::optional<Cell> whole = {});

private:
    /// The pieces of a cell are a chain, in which places count from 1.
    struct Piece {
        Block block;
        std::uint32_t older;
        std::uint32_t wedge;  ///< If the block is sloped.

        bool operator==(const Piece&) const = default;
    };

    void add_piece(Cell cell, const Block& block);
    Block met_by(const Piece& piece, const Box& across) const;

    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(cell.column);
    }

    int columns_ = 0;
    int rows_ = 0;
    Vec2 cell_size_{tile_size, tile_size};
    std::vector<Tile> tiles_;
    std::vector<Piece> pieces_;
    std::vector<std::uint32_t> newest_;  ///< For each cell, once there are pieces.
    std::vector<Wedge> wedges_;
    std::vector<bool> ladders_;  ///< For each cell, once there is one.
};

}  // namespace pushdown
