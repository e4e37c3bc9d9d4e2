#include "input/prompts.hpp"

#include <array>

#include "platform/input.hpp"
#include "settings/bindings.hpp"

namespace pushdown {

Prompt prompt_for(PadControl control, PadFamily family) {
    using enum PadControl;
    const std::string place{name(control)};
    if (control == guide || (control >= misc && control <= touchpad)) return {"pad_other"};
    if (place.starts_with("dpad") || place.ends_with("stick")) return {place};
    constexpr std::array families{"xbox_", "playstation_", "nintendo_"};
    return {families.at(static_cast<std::size_t>(family)) + place};
}

Prompt prompt_for(Key key) {
    return prompt_for(key, platform::legend(static_cast<SDL_Scancode>(key)));
}

Prompt touch_prompt(Button button) {
    constexpr std::array arms{Button::left, Button::right, Button::up, Button::down};
    const std::string word{name(button)};
    if (std::ranges::count(arms, button) > 0) return {"touch_" + word};
    // The other buttons take the colours in turn, in the table's order.
    constexpr std::array caps{"touch_gold", "touch_red", "touch_blue", "touch_green"};
    const auto before = std::ranges::count_if(all_buttons, [&](Button other) {
        return other < button && std::ranges::count(arms, other) == 0;
    });
    return {caps.at(static_cast<std::size_t>(before) % caps.size()), std::string{label(button)},
            word};
}

Prompt touch_prompt(Menu press) {
    if (press == Menu::pause) return {"touch_pause"};
    return {press == Menu::back ? "touch_back" : "touch_accept"};
}

}  // namespace pushdown
