// Which keys and pad controls work each button.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "game/buttons.hpp"
#include "settings/keys.hpp"

namespace pushdown {

inline constexpr std::size_t most_per_button = 2;

/// What the player reads, such as "Aim up".
std::string_view label(Button button);

/// No control has two buttons. A button can have no control, as when it is newer than the player's
/// settings and they had other uses for its defaults.
template <class Control>
struct Layout {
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
    /// place. One that is taken swaps with the old first, if there is one to give in return.
    void bind(Button button, Control control) {
        auto& own = (*this)[button];
        const auto owner = button_of(control);
        if (own.empty()) {
            if (owner) std::erase((*this)[*owner], control);
            own = {control};
        } else if (owner) {
            std::swap(own.front(), *std::ranges::find((*this)[*owner], control));
        } else {
            own = {control, own.front()};
        }
    }
};

Layout<Key> default_keys();
Layout<PadControl> default_pad();

struct Bindings {
    Layout<Key> keys = default_keys();
    Layout<PadControl> pad = default_pad();

    bool operator==(const Bindings&) const = default;
};

}  // namespace pushdown
