// What happened in the last tick. Picture, sound and rumble follow it; the world never reads it.
#pragma once

#include <vector>

#include "fsm/next.hpp"
#include "game/geometry.hpp"

namespace pushdown {

struct Event {
    // clang-format off
    enum class Kind : std::uint8_t {
        // The body
        step, jump, land, duck, dive, dive_land, kick, smash, spring,
        hurt, death, pit, respawn,
        // The cannon
        shot, charging, charged, piercing_shot, shot_end,
        // Things
        checkpoint, parcel, heal, cleared,
        // Creatures
        hit, deflect, explosion, poof, wind_up, enemy_shot, lunge, growl, bite, roar, slam, stagger,
    };
    // clang-format on

    Kind kind;
    Vec2 place;
    Facing facing = Facing::right;
};

/// A creature's place in World::creatures.
enum class CreatureId : std::uint32_t {};

struct StateChange {
    std::string_view machine;  ///< "body", "arms" or a species.
    std::optional<CreatureId> creature;
    fsm::Transition transition;
};

struct Journal {
    std::vector<Event> events;
    std::vector<StateChange> changes;
    bool frozen = false;  ///< Nothing moved.

    void clear() {
        events.clear();
        changes.clear();
        frozen = false;
    }
};

}  // namespace pushdown
