#include "inspector/layout.hpp"

#include <cmath>

namespace pushdown::inspector {
namespace {

int down(double length) {
    return static_cast<int>(std::floor(length));
}

/// In quarters, as desktops' settings are. One worked out from a window's two sizes is a hair
/// short.
double in_quarters(double scale) {
    return std::max(1.0, std::floor(scale * 4 + 0.05) / 4);
}

double panel_scale(Point window, double display_scale) {
    const int for_size = std::min(window.x / screen_size.x, window.y / screen_size.y) / 3;
    return in_quarters(
        std::min({std::max(display_scale, 1.0 * for_size), 1.0 * window.x / Layout::least_room.x,
                  1.0 * window.y / Layout::least_room.y}));
}

/// A narrow panel has a second row of tools, and a third line of advice.
int time_height(int width) {
    return width < Layout::one_row_width ? Layout::least_room.y - screen_size.y : 216;
}

}  // namespace

Layout::Layout(Point window, double display_scale)
    : scale(panel_scale(window, display_scale)),
      room{down(window.x / scale), down(window.y / scale)} {
    const int split = std::max(side_width, room.x - side_width);
    const bool narrow = room.x < 2 * side_width;
    const int floor = std::max(screen_size.y, narrow ? 0 : room.y - time_height(split));

    const Rect above = in_window({0, 0, split, floor});
    const int zoom = std::min(above.width / screen_size.x, above.height / screen_size.y);
    const Point size{screen_size.x * zoom, screen_size.y * zoom};
    picture = {(above.width - size.x) / 2, (above.height - size.y) / 2, size.x, size.y};

    const int rest = std::max(1, room.x - split - 1);
    state = {split + 1, 0, rest, state_height};
    detail = {split + 1, state_height, rest, std::max(1, room.y - state_height)};
    time = {0, floor, split, std::max(1, room.y - floor)};
    // A timeline can be any width, and a chart cannot.
    if (narrow) std::swap(detail, time);
}

Point Layout::wanted_window(double display_scale) {
    const double scale = in_quarters(display_scale);
    if (scale == 1) return {2 * side_width, least_room.y};
    const int split = down(2 * screen_size.x / scale) + 1;
    const int floor = down(2 * screen_size.y / scale) + 1;
    const Point room{std::max(split, side_width) + side_width,
                     std::max(floor, screen_size.y) + time_height(split)};
    return {down(room.x * scale) + 1, down(room.y * scale) + 1};
}

Rect Layout::in_window(Rect area) const {
    const Point from{down(area.x * scale), down(area.y * scale)};
    return {from.x, from.y, down((area.x + area.width) * scale) - from.x,
            down((area.y + area.height) * scale) - from.y};
}

}  // namespace pushdown::inspector
