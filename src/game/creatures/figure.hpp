// A creature's data, apart from its machine.
#pragma once

#include "game/ages.hpp"
#include "game/movement.hpp"
#include "game/shot.hpp"

namespace pushdown {

struct Species {
    /// Machines hurt to touch, and explode. Animals hurt only when they attack, and leave meat.
    enum class Nature : std::uint8_t { machine, flying_machine, animal };

    std::string_view name;  ///< Of its class in a map, its sprite sheet and its chart.
    Vec2 size;
    Nature nature;
    Count (*health)(const Tuning&);
};

/// Pixels; no species is wider.
inline constexpr double widest_creature = 64;

enum class Touch : std::uint8_t { harmless, hurts_hero, kills_prey };

struct Figure {
    CreatureId id{};
    Mover mover;
    Vec2 home;
    Facing facing = Facing::left;
    Touch touch = Touch::harmless;  ///< For this tick; a state may change it.
    bool carries_meat = false;
    int health = 0;
    Timer fed;     ///< Until it is hungry.
    Timer grudge;  ///< Against the hero.
    Timer guard;   ///< Until the boss can be staggered again.
    std::optional<Ticks> wounded_at;
    Ages ages;
    FIELDS(id, mover, home, facing, touch, carries_meat, health, fed, grudge, guard, wounded_at,
           ages)

    bool alive() const { return health > 0; }
};

struct Blow {
    enum class Kind : std::uint8_t { shot, kick, bite };

    Kind kind;
    int damage;
    Vec2 place;
    Vec2 velocity;
};

}  // namespace pushdown
