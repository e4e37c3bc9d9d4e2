// The mouse, or a finger: SDL reports the first finger on a touch screen as a mouse.
#pragma once

#include <deque>

#include "formats/image.hpp"
#include "game/geometry.hpp"

union SDL_Event;

namespace pushdown {

/// What the pointer did in one tick.
struct Pointing {
    enum class Deed : std::uint8_t { none, move, press, release, back, wheel };

    Deed deed = Deed::none;
    Point at;               ///< In the picture's pixels, though it may be outside the picture.
    int notches = 0;        ///< Of the wheel, toward the end of a list.
    bool hovering = false;  ///< A mouse is in the window, and was used since any key or pad.
};

class Pointer {
public:
    /// Where the picture is, in the units of SDL's mouse events.
    void set_picture(Vec2 corner, double zoom);

    void feed(const SDL_Event& event);

    /// One deed a tick, so that the quickest click is both a press and a release.
    Pointing tick();

    /// Stops hovering until it is next used, so that a resting mouse does not fight the keys.
    void yield();

private:
    void add(Pointing::Deed deed, Point in_window, std::uint32_t mouse);

    Vec2 corner_;
    double zoom_ = 1;
    Pointing latest_;
    std::deque<Pointing> waiting_;
};

}  // namespace pushdown
