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

/// A bolt and a lance are a rival's plain and piercing shots.
NAMED_ENUM(ShotKind, plain, piercing, spark, wave, bolt, lance)

struct Shot {
    ShotKind kind;
    Vec2 centre;
    Vec2 was;
    Vec2 velocity;
    double range;  ///< Pixels still to fly. A shot with none is removed at the end of the tick.
    int damage = 1;
    ShotId id{};
    int returns = 0;  ///< How often it has been knocked back.
    FIELDS(kind, centre, was, velocity, range, damage, id, returns)

    bool hostile() const { return kind != ShotKind::plain && kind != ShotKind::piercing; }

    Sweep sweep() const {
        const bool large =
            kind == ShotKind::piercing || kind == ShotKind::wave || kind == ShotKind::lance;
        const double size = large ? 10 : 6;
        return {Box::around(was, {size, size}), centre - was};
    }

    /// Makes it a rival's, going along `aim`.
    void turn_on_hero(const Tuning& tuning, Vec2 aim);

    /// Makes it the hero's.
    void befriend() { kind = kind == ShotKind::lance ? ShotKind::piercing : ShotKind::plain; }

    /// Flies for a tick, or as far as a wall.
    void fly(const Context& context);
};

}  // namespace pushdown
