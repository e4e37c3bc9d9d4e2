// Draws a picture at any angle and size, and tints it as Tiled does.
#pragma once

#include "view/canvas.hpp"

namespace pushdown {

struct Tint {
    Pixel colour = 0xffffffff;
    double opacity = 1;
};

/// `place` is from the pixels of `source`, whose top left is (0, 0), to the canvas.
void draw_warped(Canvas& canvas, const Image& image, Rect source, const Transform& place,
                 Tint tint);

}  // namespace pushdown
