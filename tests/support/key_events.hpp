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

/// SDL lets go of the keys that are down, and only then tells of the focus.
inline void send_focus_loss(Key held) {
    send_key(SDL_KEYUP, held);
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
}

}  // namespace pushdown
