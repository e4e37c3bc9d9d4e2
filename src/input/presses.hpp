// Turns presses and releases, which come at any time, into one answer for each tick.
#pragma once

#include <deque>

#include "game/ticks.hpp"
#include "input/controls.hpp"

namespace pushdown {

class Presses {
public:
    /// The control keeps this meaning until it is released, even if it is rebound meanwhile.
    void press(const Control& control, Meaning meaning);
    void release(const Control& control);

    /// Of one pad or, with none, of the keyboard and the touch controls.
    void release_all(std::optional<PadId> pad);

    /// Drops the presses that no tick has shown yet.
    void forget_pending();

    /// Keeps only the controls that hold one of these buttons, less any that made the `spent`
    /// press. None of them is a menu press any longer.
    void keep_only(Buttons buttons, MenuPresses spent);

    /// Call each of these once a tick.
    Buttons next_buttons();
    MenuPresses next_menu_press();

private:
    struct Held {
        Control control;
        Meaning meaning;
    };

    bool holds(Button button) const;
    bool holds(MenuPresses menu) const;

    std::vector<Held> held_;
    std::array<int, all_buttons.size()> owed_{};  ///< Presses that no tick has shown yet.
    Buttons shown_;
    std::deque<MenuPresses> menu_queue_;
    MenuPresses repeating_;
    Timer until_repeat_;
};

}  // namespace pushdown
