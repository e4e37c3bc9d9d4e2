// All that the rules and the picture can ask of a creature's states, with the answers for a state
// that does not say. A state or a parent answers with a member of the same name: a value, or a
// const function of nothing or of the creature's data.
#pragma once

#include "game/creatures/creature_data.hpp"

namespace pushdown {

struct CreatureTraits {
    std::optional<Touch> touch;  ///< Without one, machines hurt and animals do not.
    bool hidden = false;
    bool health_bar = false;
    bool means_harm = false;  ///< Without it, the strikes and shots of its courier are show.
    std::string_view prompt;  ///< Shown over its head, with buttons written as on a sign.

    template <class State>
    void read(const State& state, const CreatureData& subject) {
        READ_TRAIT(touch);
        READ_TRAIT(hidden);
        READ_TRAIT(health_bar);
        READ_TRAIT(means_harm);
        READ_TRAIT(prompt);
    }
};

inline CreatureTraits traits_of(const CreatureData& creature) {
    return creature.machine.traits(creature);
}

}  // namespace pushdown
