// How the window is shared between the game's picture and the panels.
#pragma once

#include "view/canvas.hpp"

namespace pushdown::inspector {

struct Layout {
    static constexpr int side_width = 384;
    static constexpr int bar_height = 27;
    static constexpr int state_height = 200;
    static constexpr int timeline_height = 160;

    /// Narrower than this, the tools and the clock take two rows.
    static constexpr int one_row_width = 656;

    /// The least room in which nothing is cut off, in the panels' pixels.
    static constexpr Point least_room{700, 470};

    /// `window` is in real pixels, and `display_scale` is 1.5 on a desktop that is set to 150%.
    Layout(Point window, double display_scale);

    /// The window that the panels would like: on a scaled display, with the picture doubled.
    static Point wanted_window(double display_scale);

    /// From the panels' pixels to real ones.
    Rect in_window(Rect area) const;

    double scale;  ///< Real pixels to one of the panels'.
    Point room;
    Rect picture;  ///< In real pixels, and a whole multiple of the canvas.

    // In the panels' pixels.
    Rect state;   ///< Vitals and stacks.
    Rect detail;  ///< The charts or the sliders.
    Rect time;    ///< Tools, timeline and advice.
};

}  // namespace pushdown::inspector
