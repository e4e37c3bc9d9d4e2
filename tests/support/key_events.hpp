// Keys, as SDL's queue would have them from a keyboard.
#pragma once

#include <SDL.h>

#include "settings/bindings.hpp"

namespace pushdown {

inline void send_key(SDL_EventType type, Key key) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = static_cast<SDL_Scancode>(key);
    SDL_PushEvent(&event);
}

}  // namespace pushdown
