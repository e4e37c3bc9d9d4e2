#pragma once

#include "game/context.hpp"

namespace pushdown {

/// Numbers the hero's shots, so that a piercing shot hits each creature once.
enum class ShotId : std::uint32_t {};

struct Hit {
    ShotId by;
    CreatureId creature;
    FIELDS(by, creature)

    auto operator<=>(const Hit&) const = default;
};

NAMED_ENUM(ShotKind, plain, piercing, spark, wave)

struct Shot {
    ShotKind kind;
    Vec2 centre;
    Vec2 was;
    Vec2 velocity;
    double range;  ///< Pixels still to fly. A shot with none is removed at the end of the tick.
    int damage = 1;
    ShotId id{};
    FIELDS(kind, centre, was, velocity, range, damage, id)

    bool hostile() const { return kind == ShotKind::spark || kind == ShotKind::wave; }

    Sweep sweep() const {
        const double size = kind == ShotKind::plain || kind == ShotKind::spark ? 6 : 10;
        return {Box::around(was, {size, size}), centre - was};
    }

    /// Flies for a tick, or as far as a wall.
    void fly(const Context& context);
};

}  // namespace pushdown
