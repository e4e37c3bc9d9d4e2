// The places on a keyboard and on a pad.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pushdown {

/// A place on the keyboard, whatever the layout prints there: any SDL scancode, named here or not.
enum class Key : std::uint16_t {  // NOLINT(readability-enum-initial-value)
    // clang-format off
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    one, two, three, four, five, six, seven, eight, nine, zero,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    right = 79, left, down, up, keypad_enter = 88,
    left_ctrl = 224, left_shift, left_alt, right_ctrl = 228, right_shift, right_alt,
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
constexpr bool bindable(Key key) {
    const bool exists = key >= Key::a && key <= Key::last;
    const bool reserved = key == Key::escape || (key >= Key::f1 && key <= Key::f12);
    return exists && !reserved;
}

constexpr bool bindable(PadControl control) {
    return control != PadControl::start && control != PadControl::guide;
}

}  // namespace pushdown
