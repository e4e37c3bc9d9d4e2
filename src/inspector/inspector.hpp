// The inspector as the main loop sees it. Nothing of Dear ImGui exists until F1 is first pressed.
#pragma once

#include "inspector/overlay.hpp"
#include "inspector/panels.hpp"

namespace pushdown::inspector {

class Inspector {
public:
    Inspector(screens::Screens& screens, const Path& preferences, SDL_Window* window);

    Workshop workshop;

    bool is_open() const { return open_; }

    /// Sees every event, and says whether to keep it from the game.
    bool takes(const SDL_Event& event);

    /// Call each frame, before picture(). While open, it says where the picture goes.
    std::optional<Rect> lay_out();
    const Image& picture(double blend);
    void draw_panels();

    void leave_bookmark(const Path& file) const;
    void resume(const Path& file);

private:
    void toggle();
    void press(const SDL_Event& event);

    /// Ends a pause that has no panels, if the event is a press.
    bool wakes(const SDL_Event& event);
    void tell(std::string message);

    /// The attempt that fills the picture, if one does.
    const screens::LiveAttempt* live_in_view() const;
    Viewpoint viewpoint(const screens::LiveAttempt& live, double blend) const;

    SDL_Window* window_;
    std::unique_ptr<Panels> panels_;
    bool open_ = false;
    Focus focus_;
    Forecast forecast_;
    Canvas marked_{{}};
};

}  // namespace pushdown::inspector
