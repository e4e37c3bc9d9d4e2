// All that the rules and the picture can ask of the hero's states, with the answers for a state
// that does not say. A state or a parent answers with a member of the same name: a value, or a
// const function of nothing or of the tuning.
#pragma once

#include "game/blow.hpp"
#include "game/hero/stance.hpp"

namespace pushdown {

/// Whether the camera looks ahead to where the hero will land: once they are lower than the last
/// ground, or at once.
enum class LookDown : std::uint8_t { when_low, at_once };

struct BodyTraits {
    std::optional<Stance> stance;  ///< Without one, the hero is upright.
    std::optional<Strike> strike;
    bool invulnerable = false;
    bool in_control = false;  ///< Without it the arms are stunned.
    Buttons sustained_by;     ///< Letting go of these would cut the state short.
    Cue landing{.sound = "land"_sound, .effect = "dust_land"_effect, .stretch = -0.8};
    LookDown look_down = LookDown::when_low;
    EffectName trail;
    bool poses_low = false;  ///< Its own sprite serves for a crouched hero, in place of the duck.
    bool holds_on = false;   ///< In the air, but as good as on the ground.

    template <class State>
    void read(const State& state, const Tuning& subject) {
        READ_TRAIT(stance);
        READ_TRAIT(strike);
        READ_TRAIT(invulnerable);
        READ_TRAIT(in_control);
        READ_TRAIT(sustained_by);
        READ_TRAIT(landing);
        READ_TRAIT(look_down);
        READ_TRAIT(trail);
        READ_TRAIT(poses_low);
        READ_TRAIT(holds_on);
    }
};

struct ArmsTraits {
    std::optional<Strike> strike;
    Buttons sustained_by;
    EffectName at_muzzle;  ///< Plays from the state's start.
    bool recoils = false;
    bool swings_with_legs = false;  ///< Its sprite keeps the legs' time, not its own.

    template <class State>
    void read(const State& state, const Tuning& subject) {
        READ_TRAIT(strike);
        READ_TRAIT(sustained_by);
        READ_TRAIT(at_muzzle);
        READ_TRAIT(recoils);
        READ_TRAIT(swings_with_legs);
    }
};

}  // namespace pushdown
