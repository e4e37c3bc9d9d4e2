// Keeps a charge or a rising jump going across a break in play. Hands leave the buttons for a menu,
// another window or the inspector, and that must not fire the shot or cut the jump short.
#pragma once

#include "game/hero/traits.hpp"
#include "game/world.hpp"

namespace pushdown::screens {

class Grip {
public:
    /// Call whenever the player's buttons do not reach the world.
    void hold() { held_ = {Button::jump, Button::shoot}; }

    /// The buttons for the world's next step. A button is held for the player until they have it
    /// down themselves, or until its release would change nothing.
    Buttons add_to(Buttons pressed, const World& world, const Tuning& tuning) {
        held_ = (held_ & sustaining(world.hero, tuning)) - pressed;
        return pressed | held_;
    }

private:
    static Buttons sustaining(const HeroData& hero, const Tuning& tuning) {
        Buttons buttons =
            hero.body.traits(tuning).sustained_by | hero.arms.traits(tuning).sustained_by;
        if (hero.arms.size() > 1) buttons.add(Button::shoot);  // A charge may be paused under it.
        return buttons & hero.controls.raw;
    }

    Buttons held_;
};

}  // namespace pushdown::screens
