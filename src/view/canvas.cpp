#include "view/canvas.hpp"

#include <cmath>

#include "formats/blend.hpp"

namespace pushdown {
namespace {

Pixel multiplied(Pixel pixel, Pixel tint) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (channel(pixel, shift) * channel(tint, shift) + 127) / 255 << shift;
    return result;
}

constexpr bool translucent(Pixel pixel) {
    return (pixel >> 24) - 1 < 254;
}

/// Nearly every pixel is clear or opaque, and this handles those with no branch, so that it is
/// vectorised. Returns the pixels that it left out, or-ed together.
Pixel copy_opaque(Pixel* __restrict to, const Pixel* __restrict from, int count) {
    Pixel rest = 0;
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
    for (int x = 0; x < count; ++x) {
        const Pixel opaque = -static_cast<Pixel>(from[x] >= 0xff000000U);
        rest |= from[x] & ~opaque;
        to[x] = (from[x] & opaque) | (to[x] & ~opaque);
    }
    return rest;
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

std::vector<Point> line_between(Point from, Point to) {
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<Point> line{from};
    for (int step = 1; step <= steps; ++step)
        line.push_back(from + rounded(Vec2{1.0 * way.x, 1.0 * way.y} * (1.0 * step / steps)));
    return line;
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

void Canvas::lay(Rect area, const Pixel* from, std::ptrdiff_t pitch) {
    const auto each_row = [&](auto use) {
        Pixel* to = image_.pixels.data() + std::ptrdiff_t{area.y} * image_.width + area.x;
        for (std::ptrdiff_t y = 0; y < area.height; ++y)
            use(to + y * image_.width, from + y * pitch);
    };
    Pixel rest = 0;
    if (area.width == tile_size) {  // The commonest, and with a fixed width there is no loop left.
        each_row([&](Pixel* to, const Pixel* row) { rest |= copy_opaque(to, row, tile_size); });
    } else {
        each_row([&](Pixel* to, const Pixel* row) { rest |= copy_opaque(to, row, area.width); });
    }
    if (rest >> 24 == 0) return;
    each_row([&](Pixel* to, const Pixel* row) {
        for (int x = 0; x < area.width; ++x)
            if (translucent(row[x])) to[x] = over(row[x], to[x]);
    });
}

void Canvas::fill(Rect area, Pixel pixel) {
    const Rect seen = clipped(area);
    std::fill_n(row_.begin(), seen.width, pixel);
    lay(seen, row_.data(), 0);
}

void Canvas::draw(const Image& from, Rect source, Rect area, const Paint& paint) {
    const Rect seen = clipped(area);
    if (source.width <= 0 || source.height <= 0 || seen == Rect{}) return;
    const Flip flip = paint.flip;
    const Point size =
        flip.diagonal ? Point{source.height, source.width} : Point{source.width, source.height};
    const std::ptrdiff_t across = flip.diagonal ? from.width : 1;
    const std::ptrdiff_t down = flip.diagonal ? 1 : from.width;
    const Pixel* corner = &from.pixels[static_cast<std::size_t>(source.y) * from.width + source.x];
    const bool tinted = paint.tint != Paint{}.tint;
    if (!tinted && !paint.silhouette && flip == Flip{} && size == Point{area.width, area.height}) {
        lay(seen, corner + down * (seen.y - area.y) + (seen.x - area.x), down);
        return;
    }

    for (int y = seen.y; y < seen.y + seen.height; ++y) {
        const Pixel* line = corner + down * sampled(y - area.y, area.height, size.y, flip.vertical);
        for (int x = 0; x < seen.width; ++x) {
            Pixel pixel =
                line[across * sampled(seen.x + x - area.x, area.width, size.x, flip.horizontal)];
            if (paint.silhouette) pixel = (pixel & 0xff000000U) | (*paint.silhouette & 0xffffffU);
            row_[x] = tinted ? multiplied(pixel, paint.tint) : pixel;
        }
        lay({seen.x, y, seen.width, 1}, row_.data(), 0);
    }
}

}  // namespace pushdown
