// All that the world can tell the hero's two machines.
#pragma once

#include <variant>

#include "game/geometry.hpp"

namespace pushdown {

struct Damaged {
    Vec2 source;
};

/// By a spring.
struct Sprung {};

/// This machine's strike has met a creature, or else has broken a block.
struct Connected {
    struct Target {
        Vec2 place;
        double time;  ///< How far through the tick, from 0 to 1.
        bool wounded;
    };

    std::optional<Target> creature;
};

/// Of the bottom of the level.
struct FellOut {};

struct Respawned {};

/// The body has lost control.
struct Disarmed {};

struct BodyEvent {
    std::variant<Damaged, Sprung, Connected, FellOut, Respawned> which;
};

struct ArmsEvent {
    std::variant<Connected, Disarmed, Respawned> which;
};

}  // namespace pushdown
