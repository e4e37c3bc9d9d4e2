// Keys and clicks, as SDL's queue would have them from a keyboard and a mouse.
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

/// With `SDL_TOUCH_MOUSEID`, as SDL makes them from a finger.
inline void send_motion(int x, int y, Uint32 mouse = 0) {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .which = mouse, .x = x, .y = y}};
    SDL_PushEvent(&event);
}

inline void send_button(SDL_EventType type, int x, int y, Uint32 mouse = 0,
                        Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{.button = {.type = type, .which = mouse, .button = button, .x = x, .y = y}};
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
