// Map pixels, y down. Only + - * / are used, which give the same bits on every platform.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "game/fields.hpp"

namespace pushdown {

/// The tuning's unit of length, and the size of the game's own tiles. A map's may be any size.
inline constexpr int tile_size = 16;

struct Vec2 {
    double x = 0;
    double y = 0;
    FIELDS(x, y)

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double scale) const { return {x * scale, y * scale}; }
};

/// Shapes, slopes and fixtures lie on steps of this, so that sums with their edges are exact.
inline constexpr double finest_step = 1.0 / 64;

inline double snapped(double pixels, double step = finest_step) {
    return std::round(pixels / step) * step;
}

inline Vec2 snapped(Vec2 point, double step = finest_step) {
    return {snapped(point.x, step), snapped(point.y, step)};
}

enum class Facing : std::int8_t { left = -1, right = 1 };

constexpr std::string_view name(Facing facing) {
    return facing == Facing::left ? "left" : "right";
}

constexpr double sign(Facing facing) {
    return static_cast<int>(facing);
}

constexpr Facing opposite(Facing facing) {
    return facing == Facing::left ? Facing::right : Facing::left;
}

/// An offset given for someone who faces right.
constexpr Vec2 turned(Vec2 offset, Facing facing) {
    return {offset.x * sign(facing), offset.y};
}

constexpr double magnitude(double value) {
    return value < 0 ? -value : value;
}

constexpr double approach(double value, double goal, double step) {
    return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    FIELDS(left, top, right, bottom)

    bool operator==(const Box&) const = default;

    static constexpr Box standing(Vec2 feet, Vec2 size) {
        return {feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
    }

    static constexpr Box around(Vec2 centre, Vec2 size) {
        return standing({centre.x, centre.y + size.y / 2}, size);
    }

    constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

    constexpr Box operator+(Vec2 by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }

    constexpr Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }

    constexpr Box joined(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    constexpr bool holds(Vec2 point) const {
        return left <= point.x && point.x < right && top <= point.y && point.y < bottom;
    }

    constexpr bool rests_on(const Box& other) const {
        return bottom == other.top && left < other.right && other.left < right;
    }

    constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

inline Box snapped(const Box& box) {
    return {snapped(box.left), snapped(box.top), snapped(box.right), snapped(box.bottom)};
}

/// A box's path through one tick. Testing paths, not places, lets nothing pass through a target.
struct Sweep {
    Box from;
    Vec2 by;

    constexpr Box bounds() const { return from.joined(from + by); }

    /// How far through the tick, from 0 to 1, the two first overlap.
    constexpr std::optional<double> meets(const Sweep& other) const {
        double first = 0;
        double last = 1;
        const auto narrow = [&](double speed, double near, double far) {
            if (near >= std::max(speed, 0.0) || far <= std::min(speed, 0.0)) return false;
            if (speed == 0) return true;
            first = std::max(first, (speed > 0 ? near : far) / speed);
            last = std::min(last, (speed > 0 ? far : near) / speed);
            return first < last;
        };
        const Box& target = other.from;
        if (narrow(by.x - other.by.x, target.left - from.right, target.right - from.left) &&
            narrow(by.y - other.by.y, target.top - from.bottom, target.bottom - from.top))
            return first;
        return std::nullopt;
    }

    constexpr std::optional<double> meets(const Box& still) const {
        return meets(Sweep{still, {}});
    }
};

/// A tile's place in the map.
struct Cell {
    int column = 0;
    int row = 0;
    FIELDS(column, row)

    auto operator<=>(const Cell&) const = default;
};

/// The column or row that holds a coordinate.
constexpr int cell_of(double pixels, double side = tile_size) {
    const int cell = static_cast<int>(pixels / side);
    return cell * side > pixels ? cell - 1 : cell;
}

/// The last column or row that a box ending at this coordinate reaches into.
constexpr int cell_before(double pixels, double side = tile_size) {
    return -cell_of(-pixels, side) - 1;
}

}  // namespace pushdown
