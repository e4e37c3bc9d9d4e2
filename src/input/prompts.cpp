#include "input/prompts.hpp"

#include <array>

#include "platform/input.hpp"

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

}  // namespace pushdown
