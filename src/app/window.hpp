// The window, which shows the canvas scaled by a whole number and centred.
#pragma once

#include <SDL.h>

#include <memory>

#include "formats/image.hpp"

namespace pushdown {

template <auto destroy>
struct Destroy {
    void operator()(auto* handle) const { destroy(handle); }
};

/// SDL's video, for as long as it lives. Throws if there is no display.
struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
};

/// The largest whole multiple of the canvas that fits in `room`, in its centre.
Rect fitted(Point room);

class Window {
public:
    Window(const Image& icon, bool fullscreen);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    void feed(const SDL_Event& event);
    void set_fullscreen(bool fullscreen);
    bool minimised() const;

    /// In real pixels.
    Point size() const;

    /// Real pixels to one of the units that SDL measures the mouse in.
    double density() const;
    double frames_per_second() const;

    void draw(const Image& canvas, Rect place);
    void present() const;

private:
    /// The window's own pixels, if the software renderer draws straight into them.
    SDL_Surface* software_screen() const;

    std::unique_ptr<SDL_Window, Destroy<SDL_DestroyWindow>> window_;
    std::unique_ptr<SDL_Renderer, Destroy<SDL_DestroyRenderer>> renderer_;
    std::unique_ptr<SDL_Texture, Destroy<SDL_DestroyTexture>> texture_;
    bool fullscreen_;
};

}  // namespace pushdown
