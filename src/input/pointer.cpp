#include "input/pointer.hpp"

#include <SDL_events.h>

#include <cmath>

namespace pushdown {

void Pointer::set_picture(Vec2 corner, double zoom) {
    corner_ = corner;
    zoom_ = zoom;
}

void Pointer::feed(const SDL_Event& event) {
    using enum Pointing::Deed;
    if (event.type == SDL_MOUSEMOTION) {
        if (!waiting_.empty() && waiting_.back().deed == move) waiting_.pop_back();
        add(move, {event.motion.x, event.motion.y}, event.motion.which);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        const SDL_MouseButtonEvent& click = event.button;
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        if (click.button == SDL_BUTTON_LEFT)
            add(down ? press : release, {click.x, click.y}, click.which);
        if (down && (click.button == SDL_BUTTON_RIGHT || click.button == SDL_BUTTON_X1))
            add(back, {click.x, click.y}, click.which);
    } else if (event.type == SDL_MOUSEWHEEL) {
        latest_.hovering = true;
        if (waiting_.empty() || waiting_.back().deed != wheel)
            waiting_.push_back({wheel, latest_.at, 0, true});
        waiting_.back().notches -= event.wheel.y;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
        yield();
    }
}

Pointing Pointer::tick() {
    if (waiting_.empty()) return latest_;
    const Pointing next = waiting_.front();
    waiting_.pop_front();
    return next;
}

void Pointer::yield() {
    latest_.hovering = false;
    for (Pointing& each : waiting_) each.hovering = false;
}

void Pointer::add(Pointing::Deed deed, Point in_window, std::uint32_t mouse) {
    latest_.at = {static_cast<int>(std::floor((in_window.x - corner_.x) / zoom_)),
                  static_cast<int>(std::floor((in_window.y - corner_.y) / zoom_))};
    latest_.hovering = mouse != SDL_TOUCH_MOUSEID;
    waiting_.push_back({deed, latest_.at, 0, latest_.hovering});
}

}  // namespace pushdown
