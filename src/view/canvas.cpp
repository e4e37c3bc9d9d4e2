#include "view/canvas.hpp"

#include <cmath>
#include <span>
#include <utility>

#include "formats/blend.hpp"

namespace pushdown {
namespace {

// A pixel's channels are worked on two at a time, with a spare byte above each.
constexpr Pixel pair = 0x00ff00ffU;

/// Each of the pair's two products, over 255 and rounded.
constexpr Pixel rescaled(Pixel products) {
    products += 0x00800080U;
    return (products + (products >> 8 & pair)) >> 8 & pair;
}

Pixel multiplied(Pixel pixel, Pixel tint) {
    const auto two = [&](int low) {
        return rescaled(channel(pixel, low) * channel(tint, low) |
                        channel(pixel, low + 16) * channel(tint, low + 16) << 16);
    };
    return two(0) | two(8) << 8;
}

constexpr bool translucent(Pixel pixel) {
    return (pixel >> 24) - 1 < 254;
}

/// What `over` gives on an opaque row, with no branch, so that it is vectorised.
void blend_on_opaque(Pixel* __restrict to, const Pixel* __restrict from, int count) {
    for (int x = 0; x < count; ++x) {
        const auto two = [&](int low) {
            const Pixel bottom = to[x] >> low & pair;
            return rescaled(((from[x] >> low & pair) - bottom) * (from[x] >> 24) + bottom * 255);
        };
        to[x] = 0xff000000U | two(0) | two(8) << 8;
    }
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

void repaint(std::span<Pixel> row, const Paint& paint) {
    if (const std::optional<Pixel> colour = paint.silhouette)
        for (Pixel& pixel : row) pixel = (pixel & 0xff000000U) | (*colour & 0xffffffU);
    if (const Pixel tint = paint.tint; tint != Paint{}.tint)
        for (Pixel& pixel : row) pixel = multiplied(pixel, tint);
}

/// Which of `from` pixels the middle of pixel `index` out of `to` falls on.
int sampled(int index, int to, int from, bool mirrored) {
    const auto place = from == to ? index : static_cast<int>((2LL * index + 1) * from / (2LL * to));
    return mirrored ? from - 1 - place : place;
}

/// The pixels at these offsets from `line`. In a run, they are side by side.
void gather(const Image& from, std::ptrdiff_t line, std::span<const std::ptrdiff_t> offsets,
            bool is_run, std::span<Pixel> row) {
    if (!from.palette.empty()) {
        const Pixel* palette = from.palette.data();
        const std::uint8_t* indices = &from.indices[line];
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = palette[indices[offsets[x]]];
    } else if (is_run) {
        std::copy_n(&from.pixels[line + offsets.front()], row.size(), row.begin());
    } else {
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = from.pixels[line + offsets[x]];
    }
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
      row_(size.x),
      offsets_(size.x) {}

void Canvas::clear(Pixel pixel) {
    std::ranges::fill(image_.pixels, pixel);
    opaque_ = pixel >> 24 == 255;
}

Rect Canvas::clipped(Rect area) const {
    const int left = std::max(area.x, 0);
    const int top = std::max(area.y, 0);
    const int width = std::min(area.x + area.width, image_.width) - left;
    const int height = std::min(area.y + area.height, image_.height) - top;
    return width > 0 && height > 0 ? Rect{left, top, width, height} : Rect{};
}

void Canvas::lay(Rect area, const Pixel* from, std::ptrdiff_t pitch) {
    Pixel* to = image_.pixels.data() + std::ptrdiff_t{area.y} * image_.width + area.x;
    for (int y = 0; y < area.height; ++y, to += image_.width) {
        const Pixel* row = from + y * pitch;
        // Tiles are the commonest, and with a fixed width there is no loop left.
        const Pixel rest = area.width == tile_size ? copy_opaque(to, row, tile_size)
                                                   : copy_opaque(to, row, area.width);
        if (rest >> 24 == 0) continue;
        if (opaque_) {
            blend_on_opaque(to, row, area.width);
            continue;
        }
        for (int x = 0; x < area.width; ++x)
            if (translucent(row[x])) to[x] = over(row[x], to[x]);
    }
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
    const std::ptrdiff_t corner = std::ptrdiff_t{source.y} * from.width + source.x;
    if (from.palette.empty() && paint.tint == Paint{}.tint && !paint.silhouette && flip == Flip{} &&
        size == Point{area.width, area.height}) {
        lay(seen, &from.pixels[corner + down * (seen.y - area.y) + (seen.x - area.x)], down);
        return;
    }

    const std::span row{row_.data(), static_cast<std::size_t>(seen.width)};
    const std::span offsets{offsets_.data(), row.size()};
    for (int x = seen.x - area.x; std::ptrdiff_t& offset : offsets)
        offset = across * sampled(x++, area.width, size.x, flip.horizontal);
    const bool is_run = across == 1 && !flip.horizontal && size.x == area.width;
    std::ptrdiff_t in_row = -1;
    for (int y = seen.y; y < seen.y + seen.height; ++y) {
        const auto line = corner + down * sampled(y - area.y, area.height, size.y, flip.vertical);
        if (std::exchange(in_row, line) != line) {
            gather(from, line, offsets, is_run, row);
            repaint(row, paint);
        }
        lay({seen.x, y, seen.width, 1}, row.data(), 0);
    }
}

}  // namespace pushdown
