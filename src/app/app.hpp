// The game in its window, one frame at a time.
#pragma once

#include "app/bringer.hpp"
#include "app/clock.hpp"
#include "app/commands.hpp"
#include "app/recorder.hpp"
#include "app/window.hpp"
#include "inspector/inspector.hpp"

namespace pushdown {

class App {
public:
    App(const PlayCommand& command, const Assets& assets, const Path& preferences);

    bool running() const { return screens_.running(); }
    const screens::Screens& screens() const { return screens_; }
    const Window& window() const { return window_; }

    /// Takes the waiting events, runs the ticks that are due, and shows the result.
    void frame(Clock::Seconds elapsed);
    void feed(const SDL_Event& event);

    /// The least time to leave between frames.
    Clock::Seconds frame_time() const;

    /// Saves all that there is to save.
    void finish();

private:
    void quit();
    void record();

    /// Whether to leave the last frame on show. A menu that nobody touches is seldom drawn.
    bool rests(Clock::Seconds elapsed);

    std::optional<Recorder> recorder_;
    std::optional<Path> bookmark_;
    Video video_;
    screens::Screens screens_;
    Window window_;
    inspector::Inspector inspector_;
    Bringer bringer_{inspector_.workshop};
    Clock clock_;
    Clock::Seconds untouched_for_{};
};

}  // namespace pushdown
