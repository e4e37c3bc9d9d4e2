#include "view/canvas.hpp"

#include <cmath>

namespace pushdown {
namespace {

constexpr Pixel channel(Pixel pixel, int shift) {
    return pixel >> shift & 0xffU;
}

Pixel multiplied(Pixel pixel, Pixel tint) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (channel(pixel, shift) * channel(tint, shift) + 127) / 255 << shift;
    return result;
}

Pixel over(Pixel top, Pixel bottom) {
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

constexpr bool translucent(Pixel pixel) {
    return (pixel >> 24) - 1 < 254;
}

/// Which of `from` pixels the middle of pixel `index` out of `to` falls on.
int sampled(int index, int to, int from, bool mirrored) {
    const auto place = from == to ? index : static_cast<int>((2LL * index + 1) * from / (2LL * to));
    return mirrored ? from - 1 - place : place;
}

}  // namespace

Point rounded(Vec2 place) {
    return {static_cast<int>(std::floor(place.x + 0.5)),
            static_cast<int>(std::floor(place.y + 0.5))};
}

Canvas::Canvas(Point size)
    : image_{size.x, size.y, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)},
      row_(size.x) {}

void Canvas::clear(Pixel pixel) {
    std::ranges::fill(image_.pixels, pixel);
}

Rect Canvas::clipped(Rect area) const {
    const int left = std::max(area.x, 0);
    const int top = std::max(area.y, 0);
    const int width = std::min(area.x + area.width, image_.width) - left;
    const int height = std::min(area.y + area.height, image_.height) - top;
    return width > 0 && height > 0 ? Rect{left, top, width, height} : Rect{};
}

// Nearly every pixel is clear or opaque. The first loop has no branch, so it is vectorised.
void Canvas::lay(Point at, const Pixel* row, int width) {
    Pixel* to = &image_.pixels[static_cast<std::size_t>(at.y) * image_.width + at.x];
    Pixel any_translucent = 0;
    for (int x = 0; x < width; ++x) {
        const Pixel pixel = row[x];
        const Pixel opaque = -static_cast<Pixel>(pixel >= 0xff000000U);
        any_translucent |= pixel & ~opaque;
        to[x] = (pixel & opaque) | (to[x] & ~opaque);
    }
    if (any_translucent >> 24 == 0) return;
    for (int x = 0; x < width; ++x)
        if (translucent(row[x])) to[x] = over(row[x], to[x]);
}

void Canvas::fill(Rect area, Pixel pixel) {
    const Rect seen = clipped(area);
    std::fill_n(row_.begin(), seen.width, pixel);
    for (int y = seen.y; y < seen.y + seen.height; ++y) lay({seen.x, y}, row_.data(), seen.width);
}

void Canvas::draw(const Image& from, Rect source, Rect area, const Paint& paint) {
    if (source.width <= 0 || source.height <= 0) return;
    const Rect seen = clipped(area);
    const Flip flip = paint.flip;
    const Point size =
        flip.diagonal ? Point{source.height, source.width} : Point{source.width, source.height};
    const std::ptrdiff_t across = flip.diagonal ? from.width : 1;
    const std::ptrdiff_t down = flip.diagonal ? 1 : from.width;
    const Pixel* corner = &from.pixels[static_cast<std::size_t>(source.y) * from.width + source.x];
    const bool tinted = paint.tint != Paint{}.tint;
    const bool plain =
        !tinted && !paint.silhouette && !flip.horizontal && !flip.diagonal && size.x == area.width;

    for (int y = seen.y; y < seen.y + seen.height; ++y) {
        const Pixel* line = corner + down * sampled(y - area.y, area.height, size.y, flip.vertical);
        if (plain) {
            lay({seen.x, y}, line + (seen.x - area.x), seen.width);
            continue;
        }
        for (int x = 0; x < seen.width; ++x) {
            Pixel pixel =
                line[across * sampled(seen.x + x - area.x, area.width, size.x, flip.horizontal)];
            if (paint.silhouette) pixel = (pixel & 0xff000000U) | (*paint.silhouette & 0xffffffU);
            row_[x] = tinted ? multiplied(pixel, paint.tint) : pixel;
        }
        lay({seen.x, y}, row_.data(), seen.width);
    }
}

}  // namespace pushdown
