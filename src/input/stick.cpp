#include "input/stick.hpp"

#include <cmath>
#include <numbers>

namespace pushdown {
namespace {

/// The part of the stick's range that counts as one direction.
struct Zone {
    double least_push;
    double most_degrees;  ///< To either side of the direction.

    bool contains(double along, double across) const {
        return along > least_push &&
               std::atan2(std::abs(across), along) * 180 / std::numbers::pi < most_degrees;
    }
};

/// A direction is harder to enter than to keep, so jitter at an edge makes no presses.
struct Gate {
    Zone enter;
    Zone keep;
};

constexpr Gate sideways{{0.40, 63}, {0.32, 70}};
// Narrower, because a running thumb sags, and that must not duck or dive.
constexpr Gate vertical{{0.50, 53}, {0.38, 60}};
// Entering one zone leaves its neighbours, so a menu never moves two ways at once.
constexpr Gate four_way{{0.50, 40}, {0.38, 50}};

}  // namespace

Buttons directions(Vec2 position, Lean::Use use, Buttons before) {
    Buttons held;
    const auto test = [&](Button direction, const Gate& in_play, double along, double across) {
        const Gate& gate = use == Lean::Use::play ? in_play : four_way;
        const Zone& zone = before.has(direction) ? gate.keep : gate.enter;
        if (zone.contains(along, across)) held.add(direction);
    };
    test(Button::left, sideways, -position.x, position.y);
    test(Button::right, sideways, position.x, position.y);
    test(Button::up, vertical, -position.y, position.x);
    test(Button::down, vertical, position.y, position.x);
    return held;
}

}  // namespace pushdown
