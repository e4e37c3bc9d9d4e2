// One pixel over another.
#pragma once

#include "formats/image.hpp"

namespace pushdown {

constexpr Pixel channel(Pixel pixel, int shift) {
    return pixel >> shift & 0xffU;
}

/// `top` must not be clear.
constexpr Pixel over(Pixel top, Pixel bottom) {
    const Pixel cover = top >> 24;
    const Pixel through = ((bottom >> 24) * (255 - cover) + 127) / 255;
    const Pixel alpha = cover + through;
    Pixel result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const Pixel sum = channel(top, shift) * cover + channel(bottom, shift) * through;
        result |= (alpha == 255 ? (sum + 127) / 255 : (sum + alpha / 2) / alpha) << shift;
    }
    return result;
}

/// Lays `source` of one image over another, with its top left `at`. It must fit in both.
inline void paste(const Image& from, Rect source, Image& to, Point at) {
    for (std::ptrdiff_t y = 0; y < source.height; ++y) {
        for (std::ptrdiff_t x = 0; x < source.width; ++x) {
            const Pixel top = from.at(source.x + x, source.y + y);
            Pixel& bottom = to.pixels[(at.y + y) * to.width + at.x + x];
            if (top >> 24 != 0) bottom = over(top, bottom);
        }
    }
}

}  // namespace pushdown
