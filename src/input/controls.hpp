// Everything that can be pressed, and what it means in play and in menus.
#pragma once

#include <variant>

#include "input/menu.hpp"
#include "settings/bindings.hpp"

namespace pushdown {

/// The left stick, pushed one way. Play sees eight directions in it, and menus four.
struct Lean {
    enum class Use : std::uint8_t { play, menu };

    Button direction;
    Use use;

    bool operator==(const Lean&) const = default;
};

/// One of the page's touch controls. It is never rebound.
struct OnScreen {
    std::optional<Button> button;  ///< With none, it is Pause.

    bool operator==(const OnScreen&) const = default;
};

/// SDL's number for a pad, from plugging it in to pulling it out.
enum class PadId : std::int32_t {};

struct Control {
    std::variant<Key, PadControl, Lean, OnScreen> which;
    std::optional<PadId> pad;

    bool operator==(const Control&) const = default;
};

struct ControlChange {
    Control control;
    bool down;
};

struct Meaning {
    std::optional<Button> button;
    MenuPresses menu;
};

MenuPresses in_menus(Button button);

/// In menus the fixed controls win over the player's, so no binding can lock anyone out.
Meaning meaning(const Control& control, const Bindings& bindings);

Key fixed_key(Menu press);
PadControl fixed_pad_control(Menu press);

}  // namespace pushdown
