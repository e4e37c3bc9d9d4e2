// Dear ImGui on an SDL window. Each panel is kept in a texture and drawn again only when it has
// changed, since a software renderer is slow at text.
#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "inspector/layout.hpp"
#include "inspector/panels/style.hpp"

namespace pushdown::inspector {

class Surface {
public:
    explicit Surface(SDL_Window* window);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    void feed(const SDL_Event& event);

    const Layout& begin_frame();

    /// In real pixels.
    Point mouse() const;

    /// Panels must not overlap, so there are no tooltips or pop-ups.
    void panel(const char* name, Rect area, auto&& content, ImGuiWindowFlags flags = 0) {
        begin_panel(name, area, flags);
        content();
        ImGui::End();
    }

    void draw();

private:
    struct Kept {
        std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture{nullptr, SDL_DestroyTexture};
        Rect area;
        std::vector<std::byte> vertices;
    };

    void begin_panel(const char* name, Rect area, ImGuiWindowFlags flags);
    void redraw(Kept& kept, ImDrawList& list, Rect area);

    /// Real pixels to one of the units that SDL measures windows and the mouse in.
    double density() const;
    double display_scale() const;
    void make_room() const;

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    Layout layout_{screen_size, 1};
    std::vector<SDL_Event> releases_;
    std::vector<std::pair<ImDrawList*, Rect>> panels_;
    std::map<const ImDrawList*, Kept> kept_;
};

}  // namespace pushdown::inspector
