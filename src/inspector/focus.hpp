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
    Identity identity;                 ///< With no species until it is known.
    std::optional<FixtureId> fixture;  ///< In place of a creature. Its kind is its species.

    void follow(std::optional<CreatureId> chosen) {
        creature = chosen;
        fixture.reset();
        identity = {};
    }

    /// Goes back to the hero once the id no longer means what was chosen.
    void keep_up_with(const Attempt& attempt) {
        Identity now;
        if (const CreatureData* found = creature_in(attempt.world())) {
            now = {attempt.name(), found->species().name, found->home};
        } else if (fixture_in(attempt.world()) != nullptr) {
            const FixturePlan& plan = attempt.level().fixtures[index_of(*fixture)];
            now = {attempt.name(), plan.kind->name, plan.home.centre()};
        } else {
            follow({});
            return;
        }
        if (identity.species.empty()) identity = now;
        if (identity != now) follow({});
    }

    /// Null for the hero, and for a creature that this world does not have.
    const CreatureData* creature_in(const World& world) const {
        if (!creature) return nullptr;
        const auto index = static_cast<std::size_t>(*creature);
        return index < world.creatures.size() ? &world.creatures[index] : nullptr;
    }

    const FixtureData* fixture_in(const World& world) const {
        const bool has_it = fixture && index_of(*fixture) < world.fixtures.size();
        return has_it ? &world.fixtures[index_of(*fixture)] : nullptr;
    }
};

}  // namespace pushdown::inspector
