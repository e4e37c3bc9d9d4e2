// What SDL knows of keys and pads on a desktop, and only the page knows in a browser.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <chrono>
#include <string>

namespace pushdown::platform {

/// What the keyboard layout of this moment calls the key, in UTF-8. Empty if that is not known.
std::string legend(SDL_Scancode key);

SDL_GameControllerType pad_type(SDL_GameController* pad);

/// Strength is from 0 to 1.
void rumble(SDL_GameController* pad, double strength, std::chrono::milliseconds duration);

}  // namespace pushdown::platform
