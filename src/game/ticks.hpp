// The world's only notion of time.
#pragma once

#include <compare>

#include "game/fields.hpp"

namespace pushdown {

inline constexpr int ticks_per_second = 60;

struct Ticks {
    int count = 0;
    FIELDS(count)

    auto operator<=>(const Ticks&) const = default;
    constexpr Ticks operator+(Ticks other) const { return {count + other.count}; }
    constexpr Ticks operator-(Ticks other) const { return {count - other.count}; }
    constexpr Ticks& operator++() { return *this = {count + 1}; }

    /// Whether this is a whole number of periods, as zero is.
    constexpr bool every(Ticks period) const { return count % period.count == 0; }
    constexpr double seconds() const { return static_cast<double>(count) / ticks_per_second; }
};

/// Counts down to nothing.
struct Timer {
    Ticks left;
    FIELDS(left)

    constexpr Timer() = default;
    constexpr Timer(Ticks length) : left(length) {}

    constexpr bool running() const { return left.count > 0; }
    constexpr void stop() { left = {}; }
    constexpr void tick() { left.count -= running() ? 1 : 0; }
};

}  // namespace pushdown
