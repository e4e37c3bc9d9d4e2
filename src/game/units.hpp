// The kinds of number in the tuning. People write them in tiles and seconds; the world holds them
// in pixels and ticks.
#pragma once

#include "game/geometry.hpp"
#include "game/ticks.hpp"

namespace pushdown {

struct Unit {
    std::string_view name;
    double scale;  ///< World units for one of these.
    double least;
    double most;
    bool whole = false;
};

namespace units {

inline constexpr double tile = tile_size;
inline constexpr double second = ticks_per_second;

inline constexpr Unit pixels{"pixels", 1, 0, 15};
inline constexpr Unit extent{"pixels", 1, 1, 64};
inline constexpr Unit offset{"pixels", 1, -128, 128};
inline constexpr Unit tiles{"tiles", tile, 0, 1000};
inline constexpr Unit speed{"tiles a second", tile / second, 0, 500};
inline constexpr Unit acceleration{"tiles a second, each second", tile / second / second, 0, 30000};
inline constexpr Unit fraction{"a fraction", 1, 0, 1};
inline constexpr Unit count{"a count", 1, 1, 999, true};
inline constexpr Unit ticks{"ticks", 1, 0, 600, true};
inline constexpr Unit seconds{"seconds", second, 0.05, 600};

}  // namespace units

template <const Unit& InUnit, class Value>
struct Amount {
    static constexpr const Unit& unit = InUnit;
    Value value{};

    constexpr operator Value() const { return value; }
};

using Pixels = Amount<units::pixels, double>;
using Extent = Amount<units::extent, double>;
using Offset = Amount<units::offset, double>;
using Distance = Amount<units::tiles, double>;
using Speed = Amount<units::speed, double>;
using Acceleration = Amount<units::acceleration, double>;
using Fraction = Amount<units::fraction, double>;
using Count = Amount<units::count, int>;

/// A short time, written in ticks.
struct Moment : Ticks {
    static constexpr const Unit& unit = units::ticks;
};

/// A longer time, written in seconds. Never zero, so a loop of timed states always takes time.
struct Duration : Ticks {
    static constexpr const Unit& unit = units::seconds;
};

}  // namespace pushdown
