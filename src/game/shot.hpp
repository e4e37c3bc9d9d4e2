#pragma once

#include "game/tick.hpp"

namespace pushdown {

/// Numbers the hero's shots from 1, so that a piercing shot hits each creature once.
enum class ShotId : std::uint32_t {};

struct Hit {
    ShotId by;
    CreatureId creature;
    FIELDS(by, creature)

    auto operator<=>(const Hit&) const = default;
};

struct Shot {
    enum class Kind : std::uint8_t { plain, piercing, spark, wave };

    Kind kind;
    Vec2 centre;
    Vec2 was;
    Vec2 velocity;
    double range;  ///< Pixels still to fly. A shot with none is removed at the end of the tick.
    ShotId id{};
    FIELDS(kind, centre, was, velocity, range, id)

    bool hostile() const { return kind == Kind::spark || kind == Kind::wave; }

    Sweep sweep() const {
        const double size = kind == Kind::plain || kind == Kind::spark ? 6 : 10;
        return {Box::around(was, {size, size}), centre - was};
    }

    /// Flies for a tick, or as far as a wall.
    void fly(const Tick& tick);
};

}  // namespace pushdown
