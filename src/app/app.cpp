#include "app/app.hpp"

#include <fmt/format.h>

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
      bookmark_(command.resume),
      screens_(assets, preferences),
      window_(read_image(assets.folder / "icon.png"), screens_.game.saves.settings.fullscreen),
      inspector_(screens_, preferences, window_.handle()) {
    if (record_) check_writable(*record_);
    if (bookmark_ && std::filesystem::exists(*bookmark_)) {
        inspector_.resume(*bookmark_);
    } else if (command.replay) {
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
    if (!inspector_.takes(event)) screens_.game.devices.feed(event);
    if (event.type == SDL_QUIT) quit();
    if (toggles_fullscreen(event) && !screens_.game.devices.capturing()) {
        bool& fullscreen = screens_.game.saves.settings.fullscreen;
        fullscreen = !fullscreen;
    }
}

void App::quit() {
    if (!running()) return;
    if (bookmark_) inspector_.leave_bookmark(*bookmark_);
    screens_.go(clear(screens::Quit{}));
}

void App::frame(Clock::Seconds elapsed) {
    for (SDL_Event event; running() && SDL_PollEvent(&event) != 0;) feed(event);
    inspector_.workshop.pass(elapsed);
    const double speed = screens_.speed() * inspector_.workshop.speed();
    for (Timer due = clock_.advance(elapsed * speed); running() && !due.runs_out();)
        screens_.tick();
    if (!running() || window_.minimised()) return;
    window_.set_fullscreen(screens_.game.saves.settings.fullscreen);
    const Rect place = inspector_.lay_out().value_or(fitted(window_.size()));
    window_.draw(inspector_.picture(clock_.blend()), place);
    inspector_.draw_panels();
    window_.present();
}

Clock::Seconds App::frame_time() const {
    constexpr double when_minimised = 10;
    return Clock::Seconds{1 / (window_.minimised() ? when_minimised : window_.frames_per_second())};
}

void App::finish() {
    quit();
    if (!record_) return;
    if (const auto& attempt = screens_.game.last_attempt) {
        write_file(*record_, format_script(*attempt));
    } else {
        fmt::print(stderr, "warning: no stage was played, so {} was not written\n",
                   to_text(*record_));
    }
}

}  // namespace pushdown
