// Which keys and pad controls work each button.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "game/buttons.hpp"

namespace pushdown {

/// A place on the keyboard, whatever the layout prints there: any SDL scancode, named here or not.
enum class Key : std::uint16_t {
    // clang-format off
    a = 4, d = 7, j = 13, s = 22, w = 26, x = 27, z = 29,
    enter = 40, escape = 41, space = 44, f1 = 58, f12 = 69,
    right = 79, left = 80, down = 81, up = 82, keypad_enter = 88,
    last = 511,
    // clang-format on
};

/// A place on the pad, in SDL's order. The left stick always moves, so it is never bound.
enum class PadControl : std::uint8_t {
    // clang-format off
    south, east, west, north, back, guide, start, left_stick, right_stick,
    left_shoulder, right_shoulder, dpad_up, dpad_down, dpad_left, dpad_right,
    misc, paddle1, paddle2, paddle3, paddle4, touchpad, left_trigger, right_trigger,
    // clang-format on
};

std::string_view name(PadControl control);
std::optional<PadControl> pad_control_named(std::string_view text);

/// False for those that the game or the system keeps: Esc, F1 to F12, Start and Guide.
bool bindable(Key key);
bool bindable(PadControl control);

/// Each button has one or two controls, and no control has two buttons.
template <class Control>
struct Layout {
    static constexpr std::size_t most_per_button = 2;

    std::array<std::vector<Control>, all_buttons.size()> controls;

    bool operator==(const Layout&) const = default;
    auto& operator[](Button button) { return controls.at(static_cast<std::size_t>(button)); }
    auto& operator[](Button button) const { return controls.at(static_cast<std::size_t>(button)); }

    std::optional<Button> button_of(Control control) const {
        for (const Button button : all_buttons)
            if (std::ranges::count((*this)[button], control) > 0) return button;
        return std::nullopt;
    }

    /// Makes this the button's first control. A free control pushes the old first into second
    /// place; one that is taken swaps with it, so that no button is left with none.
    void bind(Button button, Control control) {
        auto& own = (*this)[button];
        if (const auto owner = button_of(control)) {
            std::swap(own.front(), *std::ranges::find((*this)[*owner], control));
        } else {
            own = {control, own.front()};
        }
    }
};

struct Bindings {
    Layout<Key> keys{{{{Key::left, Key::a},
                       {Key::right, Key::d},
                       {Key::up, Key::w},
                       {Key::down, Key::s},
                       {Key::space, Key::z},
                       {Key::x, Key::j}}}};
    Layout<PadControl> pad{{{{PadControl::dpad_left},
                             {PadControl::dpad_right},
                             {PadControl::dpad_up},
                             {PadControl::dpad_down},
                             {PadControl::south},
                             {PadControl::west}}}};

    bool operator==(const Bindings&) const = default;
};

}  // namespace pushdown
