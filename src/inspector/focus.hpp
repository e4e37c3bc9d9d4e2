// What the inspector is looking at, and how.
#pragma once

#include "attempt/attempt.hpp"

namespace pushdown::inspector {

struct Focus {
    std::optional<CreatureId> creature;  ///< None for the hero.
    bool boxes = true;
    bool tuning = false;  ///< The sliders are shown, in place of the charts.
    std::string message;

    /// An id is only a place in a list, which another level or an edit gives to another creature.
    struct Identity {
        std::string level;
        std::string_view species;
        Vec2 home;

        bool operator==(const Identity&) const = default;
    };
    Identity identity;  ///< With no species until it is known.

    void follow(std::optional<CreatureId> chosen) {
        creature = chosen;
        identity = {};
    }

    /// Goes back to the hero once the id no longer means the creature that was chosen.
    void keep_up_with(const Attempt& attempt) {
        const CreatureData* found = creature_in(attempt.world());
        if (found == nullptr) {
            follow({});
            return;
        }
        const Identity now{attempt.name(), found->species().name, found->home};
        if (identity.species.empty()) identity = now;
        if (identity != now) follow({});
    }

    /// Null for the hero, and for a creature that this world does not have.
    const CreatureData* creature_in(const World& world) const {
        if (!creature) return nullptr;
        const auto index = static_cast<std::size_t>(*creature);
        return index < world.creatures.size() ? &world.creatures[index] : nullptr;
    }
};

}  // namespace pushdown::inspector
