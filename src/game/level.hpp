// What never changes during play: the tiles' collision, and where things start.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/abilities.hpp"
#include "game/things/thing.hpp"

namespace pushdown {

/// Where layers put several tiles in one cell, the one that is later in this list counts.
enum class Tile : std::uint8_t { air, platform, spikes, breakable, solid };

class Grid {
public:
    Grid() = default;
    Grid(int columns, int rows)
        : columns_(columns), rows_(rows), tiles_(index({0, rows}), Tile::air) {}

    bool operator==(const Grid&) const = default;

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Vec2 size() const { return Vec2{1.0 * columns_, 1.0 * rows_} * tile_size; }

    /// The sides of the map are walls; its top and bottom are open.
    Tile at(Cell cell) const {
        if (cell.column < 0 || cell.column >= columns_) return Tile::solid;
        return cell.row < 0 || cell.row >= rows_ ? Tile::air : tiles_[index(cell)];
    }

    void add(Cell cell, Tile tile) { tiles_.at(index(cell)) = std::max(at(cell), tile); }

private:
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(cell.column);
    }

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tile> tiles_;
};

/// An object as a map gives it.
struct Placement {
    std::string kind;  ///< One of placement_kinds().
    Vec2 feet;
    std::string text;  ///< What a sign says.
    Properties properties;

    bool operator==(const Placement&) const = default;
};

/// The object classes that a map can use.
std::vector<std::string_view> placement_kinds();

struct Level {
    Level() = default;

    /// Throws std::invalid_argument if a thing's properties are wrong.
    Level(Grid tiles, std::span<const Placement> placements);

    std::string title;
    Grid grid;
    Vec2 start;
    Abilities abilities;               ///< That the hero starts with.
    std::vector<Thing> things;         ///< From left to right.
    std::vector<Placement> creatures;  ///< From left to right.
    std::vector<ThingId> parcels;

    bool operator==(const Level&) const = default;
    ThingId id(const Thing& thing) const { return static_cast<ThingId>(&thing - things.data()); }

    /// The things that are about as far along the map as the area.
    std::span<const Thing> things_near(const Box& area) const;
};

/// The part of a list, sorted by `x_of`, that lies from `left` to `right`. Looking things up this
/// way keeps a tick's cost apart from the map's size.
auto between(auto& sorted, double left, double right, auto x_of) {
    const auto first = std::ranges::lower_bound(sorted, left, {}, x_of);
    return std::span(first, std::ranges::upper_bound(first, sorted.end(), right, {}, x_of));
}

}  // namespace pushdown
