// The labels and defaults of game/button_table.inc, and the checks of its rows.
#include "settings/bindings.hpp"

namespace pushdown {
namespace {

template <class Control>
using Defaults = std::array<std::optional<Control>, most_per_button>;

struct ButtonRow {
    std::string_view label;
    Defaults<Key> keys;
    Defaults<PadControl> pad;
};

template <class Control>
using Column = Defaults<Control> ButtonRow::*;

constexpr ButtonRow row_of(Button button) {
    std::array<ButtonRow, all_buttons.size()> rows;
    rows.fill({.keys{Key::last}});  // Spares a row with a misspelt key a second, false error.
#define BUTTON(name, ...) rows.at(static_cast<std::size_t>(Button::name)) = ButtonRow{__VA_ARGS__};
#include "game/button_table.inc"
#undef BUTTON
    return rows.at(static_cast<std::size_t>(button));
}

template <class Control>
Layout<Control> layout_of(Column<Control> column) {
    Layout<Control> layout;
    for (const Button button : all_buttons) {
        const ButtonRow row = row_of(button);
        for (const auto control : row.*column)
            if (control) layout[button].push_back(*control);
    }
    return layout;
}

template <class Control>
constexpr bool has_reserved(const Defaults<Control>& defaults) {
    return std::ranges::any_of(defaults, [](auto each) { return each && !bindable(*each); });
}

/// Looks no further down than the button's row, so that only the later of two is blamed.
template <class Control>
constexpr bool has_doubled(Button button, Column<Control> column) {
    const ButtonRow own = row_of(button);
    for (const auto control : own.*column) {
        std::ptrdiff_t uses = 0;
        for (const Button other : all_buttons)
            if (other <= button) uses += std::ranges::count(row_of(other).*column, control);
        if (control && uses > 1) return true;
    }
    return false;
}

/// Scripts are read in lower case, and the menus' prompts have names of their own.
constexpr bool is_usable_name(std::string_view name) {
    return std::ranges::none_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }) &&
           name != "accept" && name != "back" && name != "pause";
}

#define BUTTON(name, ...)                                                                         \
    static_assert(is_usable_name(#name),                                                          \
                  "the button " #name " needs a lower-case name, and not accept, back or pause"); \
    static_assert(row_of(Button::name).keys.front().has_value(),                                  \
                  "the button " #name " needs a default key");                                    \
    static_assert(!has_reserved(row_of(Button::name).keys),                                       \
                  "the button " #name " has a reserved key: Esc, or F1 to F12");                  \
    static_assert(!has_reserved(row_of(Button::name).pad),                                        \
                  "the button " #name " has a reserved pad control: Start or Guide");             \
    static_assert(!has_doubled(Button::name, &ButtonRow::keys),                                   \
                  "the button " #name " has a key that is already taken");                        \
    static_assert(!has_doubled(Button::name, &ButtonRow::pad),                                    \
                  "the button " #name " has a pad control that is already taken");
#include "game/button_table.inc"
#undef BUTTON

}  // namespace

std::string_view label(Button button) {
    return row_of(button).label;
}

Layout<Key> default_keys() {
    return layout_of(&ButtonRow::keys);
}

Layout<PadControl> default_pad() {
    return layout_of(&ButtonRow::pad);
}

}  // namespace pushdown
