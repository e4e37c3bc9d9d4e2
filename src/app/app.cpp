#include "app/app.hpp"

#include <fmt/core.h>

namespace pushdown {
namespace {

bool toggles_fullscreen(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return false;
    const SDL_Keysym& key = event.key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

/// Better to hear of a bad path now than after playing.
void check_writable(const Path& file) {
    if (std::filesystem::is_directory(file))
        throw FileError{file, "this is a folder: --record needs a file's name"};
    if (std::filesystem::exists(std::filesystem::symlink_status(file))) return;
    write_file(file, "");
    std::filesystem::remove(file);
}

}  // namespace

App::App(const PlayCommand& command, const Assets& assets, const Path& preferences)
    : record_(command.record),
      screens_(assets, preferences),
      window_(read_image(assets.folder / "icon.png"), screens_.game.saves.settings.fullscreen) {
    if (record_) check_writable(*record_);
    if (command.replay) {
        Replay replay = Replay::read(*command.replay);
        screens_.go(
            clear(screens::Play{command.level.value_or(replay.level()), std::move(replay)}));
    } else if (command.level) {
        screens_.go(clear(screens::Play{*command.level}));
    } else {
        screens_.go(clear(screens::Title{}));
        if (command.dojo) screens_.go(push(screens::Dojo{}));
    }
}

void App::feed(const SDL_Event& event) {
    window_.feed(event);
    screens_.game.devices.feed(event);
    if (event.type == SDL_QUIT) screens_.go(clear(screens::Quit{}));
    if (toggles_fullscreen(event)) {
        bool& fullscreen = screens_.game.saves.settings.fullscreen;
        fullscreen = !fullscreen;
    }
}

void App::frame(Clock::Seconds elapsed) {
    for (SDL_Event event; running() && SDL_PollEvent(&event) != 0;) feed(event);
    for (Timer due = clock_.advance(elapsed * screens_.speed()); running() && !due.runs_out();)
        screens_.tick();
    if (!running() || window_.minimised()) return;
    window_.set_fullscreen(screens_.game.saves.settings.fullscreen);
    window_.draw(screens_.draw(clock_.blend()), fitted(window_.size()));
    window_.present();
}

Clock::Seconds App::frame_time() const {
    constexpr double when_minimised = 10;
    return Clock::Seconds{1 / (window_.minimised() ? when_minimised : window_.frames_per_second())};
}

void App::finish() {
    if (running()) screens_.go(clear(screens::Quit{}));
    if (!record_) return;
    if (const auto& attempt = screens_.game.last_attempt) {
        write_file(*record_, format_script(*attempt));
    } else {
        fmt::print(stderr, "warning: no stage was played, so {} was not written\n",
                   to_text(*record_));
    }
}

}  // namespace pushdown
