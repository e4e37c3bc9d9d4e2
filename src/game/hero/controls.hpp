// Turns the buttons of each tick into holds and presses. A press lasts until a state takes it or
// the tick ends; only a jump press also waits, in `early_jump`, for ground to jump from.
#pragma once

#include "game/buttons.hpp"
#include "game/tuning.hpp"

namespace pushdown {

struct Controls {
    Buttons raw;      ///< As given, before opposites cancel.
    Buttons pressed;  ///< Kept through a freeze, until a tick runs.
    Timer early_jump;
    Timer duck_delay;  ///< Time on the ground before the press that made a dive is a duck.
    FIELDS(raw, pressed, early_jump, duck_delay)

    void read(Buttons now, const Tuning& tuning) {
        const Buttons presses = without_opposites(now) - raw;
        pressed = pressed | presses;
        raw = now;
        if (!now.has(Button::down)) duck_delay.stop();
        // The tick of the press and the tick that takes off come on top of the wait itself.
        if (presses.has(Button::jump)) early_jump = tuning.jump.early + Ticks{2};
    }

    void finish_tick() {
        pressed = {};
        early_jump.tick();
    }

    bool holds(Button button) const { return without_opposites(raw).has(button); }

    /// A press is used once.
    bool take_press(Button button) {
        const bool was_pressed = pressed.has(button);
        pressed.remove(button);
        return was_pressed;
    }

    std::optional<Facing> heading() const {
        if (holds(Button::left)) return Facing::left;
        if (holds(Button::right)) return Facing::right;
        return std::nullopt;
    }

private:
    static constexpr Buttons without_opposites(Buttons buttons) {
        for (const Buttons pair :
             {Buttons{Button::left, Button::right}, Buttons{Button::up, Button::down}})
            if ((buttons & pair) == pair) buttons = buttons - pair;
        return buttons;
    }
};

}  // namespace pushdown
