// Devices behind SDL's real event queue, as in the game's main loop.
#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include "input/devices.hpp"

namespace pushdown {

struct Desk {
    explicit Desk(const Path& preferences = {}) : devices(bindings, preferences) {}

    Bindings bindings;
    Devices devices;

    void press(Key key, Uint16 modifiers = KMOD_NONE) { send(SDL_KEYDOWN, key, modifiers, 0); }
    void repeat(Key key) { send(SDL_KEYDOWN, key, KMOD_NONE, 1); }
    void release(Key key) { send(SDL_KEYUP, key, KMOD_NONE, 0); }

    void tap(Key key) {
        press(key);
        release(key);
    }

    void lose_focus() {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
        SDL_PushEvent(&event);
    }

    Input tick() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices.feed(event);
        return devices.tick();
    }

    /// A character for each tick: # where the button is down.
    std::string watch(Button button, int ticks) {
        std::string seen;
        while (ticks-- > 0) seen += tick().buttons.has(button) ? '#' : '.';
        return seen;
    }

    int count(Menu press, int ticks) {
        int seen = 0;
        while (ticks-- > 0) seen += tick().menu.has(press) ? 1 : 0;
        return seen;
    }

    bool quiet() {
        const Input input = tick();
        return input.buttons == Buttons{} && !input.menu.any();
    }

private:
    void send(SDL_EventType type, Key key, Uint16 modifiers, Uint8 repeat) {
        SDL_Event event{};
        event.type = type;
        event.key.repeat = repeat;
        event.key.keysym.scancode = static_cast<SDL_Scancode>(key);
        event.key.keysym.mod = modifiers;
        SDL_PushEvent(&event);
    }
};

constexpr Key key_at(SDL_Scancode place) {
    return static_cast<Key>(place);
}

}  // namespace pushdown
