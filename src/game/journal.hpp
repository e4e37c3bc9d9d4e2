// What happened in the last tick. Picture, sound and rumble follow it; the world never reads it.
#pragma once

#include <vector>

#include "fsm/next.hpp"
#include "game/cue.hpp"
#include "game/geometry.hpp"

namespace pushdown {

/// Whether a cue is heard and felt only near the picture.
enum class Reach : std::uint8_t { nearby, anywhere };

/// A creature's place in World::creatures.
enum class CreatureId : std::uint32_t {};

struct PlayedCue : Cue {
    Vec2 place;
    Facing facing = Facing::right;
    Reach reach = Reach::nearby;
    std::optional<CreatureId> driver;  ///< Of the courier to stretch or flash, if not the hero.
};

/// A fixture's place in Level::fixtures, and in World::fixtures.
enum class FixtureId : std::uint32_t {};

constexpr std::size_t index_of(FixtureId id) {
    return static_cast<std::size_t>(id);
}

struct StateChange {
    std::string_view machine;            ///< "body", "arms", a species or a kind of fixture.
    std::optional<CreatureId> creature;  ///< Whose machine it is, or who drives it.
    fsm::Transition transition;
    fsm::Cause cause;
    std::optional<FixtureId> fixture;
};

struct Journal {
    std::vector<PlayedCue> cues;
    std::vector<StateChange> changes;
    int enters = 0;  ///< Of states and parents, in all machines.
    int exits = 0;
    bool hitstop = false;  ///< Nothing moved.

    bool played(SoundName sound) const {
        return std::ranges::find(cues, sound, &Cue::sound) != cues.end();
    }

    void clear() {
        cues.clear();
        changes.clear();
        enters = exits = 0;
        hitstop = false;
    }

    /// It is no part of the world's hash.
    void show(auto&) const {}
};

}  // namespace pushdown
