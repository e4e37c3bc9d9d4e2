#include "inspector/inspector.hpp"

#include <SDL_events.h>

#include "inspector/bookmark.hpp"
#include "inspector/solving.hpp"

namespace pushdown::inspector {

Inspector::Inspector(screens::Screens& screens, const Path& preferences, SDL_Window* window)
    : workshop(screens, preferences), window_(window) {}

bool Inspector::takes(const SDL_Event& event) {
    screens::Screens& screens = workshop.screens();
    if (event.type == SDL_KEYDOWN && screens.game.devices.capturing()) return false;
    if (event.type == SDL_KEYDOWN) press(event);

    // While closed, the panels still need to hear of a lost texture and of keys let go.
    if (open_ || (panels_ && event.type != SDL_KEYDOWN && event.type != SDL_MOUSEWHEEL &&
                  event.type != SDL_MOUSEBUTTONDOWN))
        panels_->feed(event);
    if (!open_) return wakes(event);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        screens.game.devices.release_keys();
        if (screens::LiveAttempt* live = workshop.in_play()) live->grip.hold();
        return true;
    }
    return event.type == SDL_KEYDOWN && panels_->typing();
}

bool Inspector::wakes(const SDL_Event& event) {
    if (!workshop.paused() || (event.type != SDL_KEYDOWN && event.type != SDL_CONTROLLERBUTTONDOWN))
        return false;
    workshop.set_paused(false);
    // Like the press that closes a menu, this one can start a run but not a jump or a shot.
    workshop.screens().game.devices.feed(event);
    workshop.screens().hand_over_controls();
    return true;
}

void Inspector::press(const SDL_Event& event) {
    const SDL_KeyboardEvent& key = event.key;
    const SDL_Scancode code = key.keysym.scancode;
    const bool first = key.repeat == 0;
    if ((key.keysym.mod & KMOD_ALT) != 0) return;
    if (code == SDL_SCANCODE_F1 && first) toggle();
    if (code == SDL_SCANCODE_F7 && first) tell(workshop.save_recording());
    if (!open_) return;
    if (code == SDL_SCANCODE_F2 && first) workshop.set_paused(!workshop.paused());
    if (code == SDL_SCANCODE_F5 && first) workshop.slow_down();
    if (code == SDL_SCANCODE_F6 && first) focus_.boxes = !focus_.boxes;
    if (code == SDL_SCANCODE_F8 && first) workshop.switch_solving();
    if (workshop.in_play() == nullptr) return;

    const Ticks now = workshop.in_play()->attempt.world().tick;
    const bool far = (key.keysym.mod & KMOD_SHIFT) != 0;
    if (code == SDL_SCANCODE_F3) workshop.seek(now - Ticks{far ? ticks_per_second : 1});
    if (code == SDL_SCANCODE_F4 && far) workshop.seek(now + Ticks{ticks_per_second});
    if (code == SDL_SCANCODE_F4 && !far) workshop.step();
}

void Inspector::toggle() {
    try {
        if (!panels_) panels_ = Panels::open(window_);
    } catch (const std::runtime_error& error) {
        tell(error.what());
        return;
    }
    open_ = !open_;
    if (open_) {
        workshop.close_menus();
    } else {
        workshop.full_speed();
        if (workshop.solving() != nullptr) workshop.switch_solving();
        SDL_StopTextInput();
    }
}

void Inspector::tell(std::string message) {
    if (open_) {
        focus_.message = std::move(message);
    } else {
        workshop.screens().game.notices.waiting = {std::move(message)};
    }
}

const screens::LiveAttempt* Inspector::live_in_view() const {
    const screens::Screens& screens = workshop.screens();
    return screens.machine().is<screens::Play>() ? &*screens.game.attempts.live : nullptr;
}

Viewpoint Inspector::viewpoint(const screens::LiveAttempt& live, double blend) const {
    return live.view.viewpoint(
        live.subject(), screens::view_options(workshop.screens().game.saves.settings), blend);
}

std::optional<Rect> Inspector::lay_out() {
    if (const auto& live = workshop.screens().game.attempts.live)
        focus_.keep_up_with(live->attempt);
    if (!open_) return std::nullopt;
    const auto [picture, click] = panels_->lay_out(workshop, focus_);
    if (const auto* live = live_in_view(); live != nullptr && click) {
        focus_.follow(creature_at(viewpoint(*live, 1), *click));
        if (!focus_.creature) focus_.fixture = fixture_at(viewpoint(*live, 1), *click);
        focus_.keep_up_with(live->attempt);
    }
    return picture;
}

const Image& Inspector::picture(double blend) {
    const bool paused = workshop.paused();
    if (paused) blend = 1;
    const Image& plain = workshop.screens().draw(blend);
    const screens::LiveAttempt* live = live_in_view();
    if (live == nullptr || (!open_ && !paused)) return plain;

    if (marked_.size() != screen_size) marked_ = Canvas{};
    marked_.draw(plain, plain.bounds(), plain.bounds());
    if (!open_) {
        Painter{marked_, workshop.screens().game.art, default_prompts()}.write(
            "Press any key to go on", {screen_size.x / 2, screen_size.y - 14},
            {colour::gold, Align::centre});
        return marked_.image();
    }
    const Viewpoint view = viewpoint(*live, blend);
    if (const Solving* solving = workshop.solving()) solving->draw(marked_, view);
    if (paused) {
        forecast_.update(live->attempt);
        forecast_.draw(marked_, view);
    }
    if (focus_.boxes) draw_boxes(marked_, view);
    if (const CreatureData* creature = focus_.creature_in(view.world))
        draw_selection(marked_, view, creature->mover.sweep());
    if (const FixtureData* fixture = focus_.fixture_in(view.world))
        draw_selection(marked_, view, {fixture->box});
    return marked_.image();
}

void Inspector::draw_panels() {
    if (open_) panels_->draw();
}

void Inspector::leave_bookmark(const Path& file) const {
    Desk desk{{}, open_, focus_};
    SDL_GetWindowPosition(window_, &desk.window.x, &desk.window.y);
    SDL_GetWindowSize(window_, &desk.window.width, &desk.window.height);
    write_bookmark(file, workshop, desk);
}

void Inspector::resume(const Path& file) {
    const Desk desk = resume_bookmark(file, workshop);
    focus_ = desk.focus;
    if (desk.open) toggle();
    if (desk.window.width > 0 && desk.window.height > 0) {
        SDL_SetWindowSize(window_, desk.window.width, desk.window.height);
        SDL_SetWindowPosition(window_, desk.window.x, desk.window.y);
    }
}

}  // namespace pushdown::inspector
