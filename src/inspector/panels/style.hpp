// The panels' look, and drawing in whole pixels.
#pragma once

#include <imgui.h>

#include "fsm/next.hpp"
#include "view/canvas.hpp"

namespace pushdown::inspector {

/// More of the game's palette.
namespace shade {
inline constexpr Pixel dusk = 0xff2f2750;
inline constexpr Pixel mist = 0xff655a8f;
inline constexpr Pixel blue = 0xff3a9fd6;
}  // namespace shade

/// Of the panels' font.
inline constexpr Point letter{7, 13};

constexpr ImU32 ink(Pixel pixel) {
    return IM_COL32(pixel >> 16 & 0xffU, pixel >> 8 & 0xffU, pixel & 0xffU, pixel >> 24);
}

constexpr int width_of(std::string_view text) {
    return static_cast<int>(text.size()) * letter.x;
}

inline ImVec2 to_imgui(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Point to_point(ImVec2 point) {
    constexpr float far = 1e6;  // A mouse that is elsewhere is at minus infinity.
    return rounded({std::max(point.x, -far), std::max(point.y, -far)});
}

void set_style();
Pixel colour_of(fsm::Op op);

// These draw in the current panel, at places in the window.
void fill(Rect area, Pixel pixel);
void frame(Rect area, Pixel pixel);
void write(Point at, std::string_view text, Pixel pixel);
void triangle(Vec2 tip, Vec2 way, double size, Pixel pixel);

enum class Stroke : std::uint8_t { thin, thick, dotted, dashed };
void line(Point from, Point to, Stroke stroke, Pixel pixel);

// These go at the cursor.
void label(std::string_view text, Pixel pixel);
bool toggle(const std::string& text, bool lit, int width = 0);

/// Moves the cursor past an area as wide as the panel, and returns it.
Rect reserve(int height);

}  // namespace pushdown::inspector
