// What a recording must know of a world, besides its level and its buttons.
#pragma once

#include <cstdint>

#include "game/abilities.hpp"

namespace pushdown {

enum class Damage : std::uint8_t { on, off };

/// The player's choices that change the simulation.
struct Rules {
    Damage damage = Damage::on;
    Abilities abilities;  ///< Switched on, besides those that the hero has been given.
    FIELDS(damage, abilities)

    bool operator==(const Rules&) const = default;
};

enum class WorldHash : std::uint64_t {};

}  // namespace pushdown
