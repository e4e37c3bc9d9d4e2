#include "input/controls.hpp"

namespace pushdown {
namespace {

struct Fixed {
    Menu press;
    Key key;
    PadControl pad;
};

constexpr std::array fixed{
    Fixed{Menu::left, Key::left, PadControl::dpad_left},
    Fixed{Menu::right, Key::right, PadControl::dpad_right},
    Fixed{Menu::up, Key::up, PadControl::dpad_up},
    Fixed{Menu::down, Key::down, PadControl::dpad_down},
    Fixed{Menu::accept, Key::enter, PadControl::south},
    Fixed{Menu::accept, Key::keypad_enter, PadControl::south},
    Fixed{Menu::back, Key::escape, PadControl::east},
    Fixed{Menu::pause, Key::escape, PadControl::start},
};

template <class Which>
Meaning bound_meaning(Which which, const Layout<Which>& layout, Which Fixed::* column) {
    Meaning result{layout.button_of(which)};
    for (const Fixed& row : fixed)
        if (row.*column == which) result.menu.add(row.press);
    if (!result.menu.any() && result.button) result.menu = in_menus(*result.button);
    return result;
}

}  // namespace

MenuPresses in_menus(Button button) {
    switch (button) {
        case Button::left: return {Menu::left};
        case Button::right: return {Menu::right};
        case Button::up: return {Menu::up};
        case Button::down: return {Menu::down};
        case Button::jump: return {Menu::accept};
        case Button::shoot: return {Menu::back};
        default: return {};
    }
}

Meaning meaning(const Control& control, const Bindings& bindings) {
    if (const auto* key = std::get_if<Key>(&control.which))
        return bound_meaning(*key, bindings.keys, &Fixed::key);
    if (const auto* pad = std::get_if<PadControl>(&control.which))
        return bound_meaning(*pad, bindings.pad, &Fixed::pad);
    if (const auto* touched = std::get_if<OnScreen>(&control.which))
        return {touched->button,
                touched->button ? in_menus(*touched->button) : MenuPresses{Menu::pause}};
    const Lean lean = std::get<Lean>(control.which);
    if (lean.use == Lean::Use::play) return {.button = lean.direction};
    return {.menu = in_menus(lean.direction)};
}

Key fixed_key(Menu press) {
    return std::ranges::find(fixed, press, &Fixed::press)->key;
}

PadControl fixed_pad_control(Menu press) {
    return std::ranges::find(fixed, press, &Fixed::press)->pad;
}

}  // namespace pushdown
