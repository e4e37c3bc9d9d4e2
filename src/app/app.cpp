#include "app/app.hpp"

#include "platform/links.hpp"
#include "platform/platform.hpp"

namespace pushdown {
namespace {

constexpr Clock::Seconds patience{2};  // Before a menu rests.

bool toggles_fullscreen(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return false;
    const SDL_Keysym& key = event.key.keysym;
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    return key.scancode == SDL_SCANCODE_F11 || (enter && (key.mod & KMOD_ALT) != 0);
}

/// For a command that has a level, a replay or a ghost.
screens::Play first_play(const PlayCommand& command, const Assets& assets) {
    screens::Play play;
    if (command.replay) play.replay = Replay::open(*command.replay, assets);
    if (command.ghost) {
        play.challenge = Replay::open(*command.ghost, assets);
    } else if (command.replay && Replay::names_link(*command.replay)) {
        play.challenge = play.replay;
    }
    play.level = command.level ? *command.level
                               : (play.replay ? play.replay : play.challenge)->level(assets);
    return play;
}

}  // namespace

App::App(const PlayCommand& command, const Assets& assets, const Path& preferences)
    : recorder_(command.record),
      bookmark_(command.resume),
      screens_(assets, preferences),
      window_(read_image(assets.find("icon.png")), screens_.game.saves.settings.fullscreen),
      inspector_(screens_, preferences, window_.handle()) {
    if (bookmark_ && has_content(*bookmark_)) {
        inspector_.resume(*bookmark_);
    } else if (command.level || command.replay || command.ghost) {
        screens_.go(clear(first_play(command, assets)));
    } else {
        screens_.go(clear(screens::Title{}));
        if (command.dojo) screens_.choose(screens::choice::OpenDojo{});
    }
}

void App::feed(const SDL_Event& event) {
    untouched_for_ = {};
    window_.feed(event);
    bringer_.feed(event);
    if (!inspector_.takes(event)) screens_.game.devices.feed(event);
    if (event.type == SDL_QUIT) quit();
    if (toggles_fullscreen(event) && !screens_.game.devices.capturing()) {
        bool& fullscreen = screens_.game.saves.settings.fullscreen;
        fullscreen = !fullscreen;
    }
}

void App::quit() {
    if (!running()) return;
    // Tried only once, so that its failure does not stop finish() from saving the rest.
    const auto file = std::exchange(bookmark_, std::nullopt);
    // The next launch would not have what was dropped.
    if (file && screens_.game.assets.dropped.empty()) inspector_.leave_bookmark(*file);
    screens_.go(clear(screens::Quit{}));
}

void App::record() {
    std::vector<Script> attempts = std::exchange(screens_.game.attempts.ended, {});
    if (!recorder_) return;
    for (Script& attempt : attempts) {
        try {
            recorder_->add(std::move(attempt));
        } catch (const std::runtime_error& error) {
            screens_.game.notices.warn(error.what());
        }
    }
}

bool App::rests(Clock::Seconds elapsed) {
    constexpr Clock::Seconds between_frames{1};
    untouched_for_ =
        screens_.still() && !inspector_.is_open() ? untouched_for_ + elapsed : Clock::Seconds{};
    if (untouched_for_ > patience + between_frames) untouched_for_ = patience;
    return untouched_for_ > patience;
}

void App::frame(Clock::Seconds elapsed) {
    for (SDL_Event event; running() && SDL_PollEvent(&event) != 0;) feed(event);
    if (running()) bringer_.pass();
    if (const auto link = platform::take_opened_link()) screens_.open_link(*link);
    inspector_.workshop.pass(elapsed);
    const double speed = screens_.speed() * inspector_.workshop.speed();
    for (Timer due = clock_.advance(elapsed * speed); running() && due.running(); due.tick())
        screens_.tick();
    record();
    if (!running() || window_.minimised() || rests(elapsed)) return;
    platform::claim_keys(screens_.game.saves.settings.bindings.keys,
                         screens_.game.devices.capturing());
    window_.set_fullscreen(screens_.game.saves.settings.fullscreen);
    const Rect place = inspector_.lay_out().value_or(fitted(window_.size()));
    const double unit = 1 / window_.density();
    screens_.game.devices.pointer.set_picture({place.x * unit, place.y * unit},
                                              place.width * unit / screen_size.x);
    window_.draw(inspector_.picture(clock_.blend()), place);
    inspector_.draw_panels();
    window_.present();
    platform::show_touch_controls(screens_.touch_controls());
}

Clock::Seconds App::frame_time() const {
    constexpr double when_minimised = 10;
    constexpr double at_rest = 30;
    if (untouched_for_ >= patience && !window_.minimised()) return Clock::Seconds{1 / at_rest};
    return Clock::Seconds{1 / (window_.minimised() ? when_minimised : window_.frames_per_second())};
}

void App::finish() {
    quit();
    record();
    if (recorder_) recorder_->finish();
}

}  // namespace pushdown
