// The pad and buttons of a touch screen, which only the page has: see packaging/web/touch.js.
#pragma once

#include <optional>

#include "game/buttons.hpp"

union SDL_Event;

namespace pushdown::platform {

/// The ones to show.
struct TouchControls {
    enum class Use : std::uint8_t { menu, play };

    Use use = Use::menu;
    Buttons buttons;
    bool pause = false;

    bool operator==(const TouchControls&) const = default;
};

/// Call this each frame, with nothing while the player is using keys or a pad.
void show_touch_controls(const std::optional<TouchControls>& controls);

/// What the page reports. It goes through SDL's queue, to keep its order with keys and the focus.
struct Touch {
    enum class Deed : std::uint8_t { elsewhere, press, release };

    Deed deed = Deed::elsewhere;
    std::optional<Button> button;  ///< With none, a press or release is of Pause.

    void post() const;
    static std::optional<Touch> in(const SDL_Event& event);
};

}  // namespace pushdown::platform
