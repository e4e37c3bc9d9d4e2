// The panels round the game's picture. panels/ makes them with Dear ImGui; a build without it has
// no_panels.cpp instead.
#pragma once

#include <memory>

#include "inspector/focus.hpp"
#include "inspector/workshop.hpp"

struct SDL_Window;
union SDL_Event;

namespace pushdown::inspector {

class Panels {
public:
    /// Enlarges a window that is too small for them. Throws, in words for the player, if there can
    /// be none.
    static std::unique_ptr<Panels> open(SDL_Window* window);
    virtual ~Panels() = default;

    virtual void feed(const SDL_Event& event) = 0;

    /// A text field has the keyboard.
    virtual bool typing() const = 0;

    struct Frame {
        Rect picture;                ///< Where it goes in the window.
        std::optional<Point> click;  ///< On the picture, in its own pixels.
    };

    /// Acts on the mouse, and decides what draw() will show.
    virtual Frame lay_out(Workshop& workshop, Focus& focus) = 0;
    virtual void draw() = 0;
};

}  // namespace pushdown::inspector
