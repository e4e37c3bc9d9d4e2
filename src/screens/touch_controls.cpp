#include "screens/touch_controls.hpp"

#include <algorithm>

#include "input/controls.hpp"

namespace pushdown::screens {

Buttons usable_with(Abilities abilities) {
    Buttons usable;
    for (const Button button : all_buttons)
        if (std::ranges::count(ability_names(), name(button)) == 0 || abilities.has(name(button)))
            usable.add(button);
    return usable;
}

TouchControls touch_controls_for(std::span<const Target> targets) {
    TouchControls controls;
    for (const Target& target : targets) {
        if (target.row || target.kind == Target::Kind::scroll_bar)
            controls.buttons = controls.buttons | Buttons{Button::up, Button::down};
        for (const Button button : all_buttons)
            if (target.click.any() && target.click == in_menus(button))
                controls.buttons.add(button);
        controls.pause = controls.pause || target.click.has(Menu::pause);
    }
    return controls;
}

}  // namespace pushdown::screens
