// Moves, turns, mirrors and stretches: how Tiled places a tile or an object.
#pragma once

#include <cmath>
#include <numbers>

#include "game/geometry.hpp"

namespace pushdown {

struct Transform {
    Vec2 origin;        ///< Where (0, 0) goes.
    Vec2 across{1, 0};  ///< What a step to the right becomes.
    Vec2 down{0, 1};

    /// Clockwise. Sines differ in their last bits between systems, and a level must not.
    static Transform turning(double degrees) {
        const auto coarse = [](double ratio) { return std::round(ratio * 0x1p30) / 0x1p30; };
        const double sine = coarse(std::sin(degrees * std::numbers::pi / 180));
        const double cosine = coarse(std::cos(degrees * std::numbers::pi / 180));
        return {{}, {cosine, sine}, {-sine, cosine}};
    }

    constexpr Vec2 step(Vec2 way) const { return across * way.x + down * way.y; }
    constexpr Vec2 operator()(Vec2 point) const { return origin + step(point); }

    /// First `inner`, then this.
    constexpr Transform operator*(const Transform& inner) const {
        return {(*this)(inner.origin), step(inner.across), step(inner.down)};
    }

    /// Around all that becomes of a rectangle whose top left is (0, 0).
    constexpr Box bounds(Vec2 size) const {
        Box box = Box{} + origin;
        for (const Vec2 corner : {Vec2{size.x, 0}, Vec2{0, size.y}, size})
            box = box.joined(Box{} + (*this)(corner));
        return box;
    }
};

}  // namespace pushdown
