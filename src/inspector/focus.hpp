// What the inspector is looking at, and how.
#pragma once

#include "game/world.hpp"

namespace pushdown::inspector {

struct Focus {
    std::optional<CreatureId> creature;  ///< None for the hero.
    bool boxes = true;
    bool tuning = false;  ///< The sliders are shown, in place of the charts.
    std::string message;

    /// Null for the hero, and for a creature that this world does not have.
    const Creature* creature_in(const World& world) const {
        if (!creature) return nullptr;
        const auto index = static_cast<std::size_t>(*creature);
        return index < world.creatures.size() ? &world.creatures[index] : nullptr;
    }
};

}  // namespace pushdown::inspector
