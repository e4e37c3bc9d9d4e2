// The game with no window, on a copy of its assets that a test may edit.
#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include "game/dials.hpp"
#include "inspector/workshop.hpp"
#include "support/scratch_assets.hpp"

namespace pushdown::inspector {

struct Workbench : ScratchAssets {
    int silent = SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    screens::Screens screens{assets, folder.path()};
    Workshop workshop{screens, folder.path()};

    Workbench() { screens.go(clear(screens::Play{"rooftops"})); }

    screens::LiveAttempt& live() { return *screens.game.attempts.live; }
    const World& world() { return live().attempt.world(); }

    void hold(SDL_Scancode key, int ticks) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.scancode = key;
        screens.game.devices.feed(event);
        wait(ticks);
        event.type = SDL_KEYUP;
        screens.game.devices.feed(event);
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) screens.tick();
    }

    static std::string read(const Path& file) { return read_file(file, 1 << 20); }

    /// Saves a file with some of its text replaced, and lets the game notice.
    void edit(const Path& file, std::string_view before, std::string_view after) {
        std::string text = read(file);
        REQUIRE(text.find(before) != std::string::npos);
        const auto time = last_write_time(file);
        write_file(file, text.replace(text.find(before), before.size(), after));
        last_write_time(file, time + std::chrono::seconds{2});
        workshop.pass(std::chrono::seconds{1});
    }
};

inline bool says(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline Tuning faster(Tuning tuning) {
    const Dial speed = dials(tuning).front();
    speed.set(speed.get() + 1);
    return tuning;
}

}  // namespace pushdown::inspector
