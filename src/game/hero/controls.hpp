// Turns the buttons of each tick into holds and presses. A press is used once.
#pragma once

#include "game/buttons.hpp"
#include "game/geometry.hpp"
#include "game/ticks.hpp"

namespace pushdown {

struct Controls {
    Buttons raw;  ///< As given, before opposites cancel.

    /// For each button, 1 on the tick of a press that is still unused, and more after. 0 for none.
    /// It stands still in hitstop, so no press is lost there.
    std::array<std::uint16_t, all_buttons.size()> waiting{};
    Timer duck_delay;  ///< Time on the ground before the press that made a dive is a duck.
    FIELDS(raw, waiting, duck_delay)

    void read(Buttons now) {
        const Buttons presses = without_opposites(now) - raw;
        raw = now;
        if (!now.has(Button::down)) duck_delay.stop();
        for (const Button button : all_buttons)
            if (presses.has(button)) waiting.at(static_cast<std::size_t>(button)) = 1;
    }

    void finish_tick() {
        for (std::uint16_t& age : waiting)
            if (age > 0) ++age;  // It wraps round to none.
    }

    bool holds(Button button) const { return without_opposites(raw).has(button); }

    /// Whether it has an unused press, made on this tick or at most `buffer` before.
    bool pressed(Button button, Ticks buffer = {}) const {
        const int age = waiting.at(static_cast<std::size_t>(button));
        return age > 0 && age <= 1 + buffer.count;
    }

    /// Uses up such a press. False if there is none.
    bool consume(Button button, Ticks buffer = {}) {
        if (!pressed(button, buffer)) return false;
        waiting.at(static_cast<std::size_t>(button)) = 0;
        return true;
    }

    bool wants_to_duck() const { return holds(Button::down) && !duck_delay.running(); }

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
