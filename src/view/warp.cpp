#include "view/warp.hpp"

namespace pushdown {
namespace {

/// Tiled tints a translucent pixel as if it lay on white, and then gives it its alpha back.
Pixel on_white(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    Pixel result = alpha << 24;
    for (const unsigned shift : {0U, 8U, 16U})
        result |= (((pixel >> shift & 0xffU) * alpha + 127) / 255 + 255 - alpha) << shift;
    return result;
}

Rect pixels_of(const Box& box) {
    const Point first = rounded({box.left, box.top});
    const Point end = rounded({box.right, box.bottom});
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

}  // namespace

void draw_warped(Canvas& canvas, const Image& image, Rect source, const Transform& place,
                 Tint tint) {
    const Box whole = place.bounds({1.0 * source.width, 1.0 * source.height});
    const Box edge{0, 0, 1.0 * canvas.size().x, 1.0 * canvas.size().y};
    if (!whole.overlaps(edge)) return;

    const auto [origin, across, down] = place;
    const bool tinted = tint.colour != Tint{}.colour;
    const Pixel factor = faded(tint.colour, tint.opacity);
    const bool upright = across.y == 0 && down.x == 0;
    if (!tinted && (upright || (across.x == 0 && down.y == 0))) {
        const Flip flip{across.x + down.x < 0, across.y + down.y < 0, !upright};
        canvas.draw(image, source, pixels_of(whole), {flip, factor});
        return;
    }

    const double area = across.x * down.y - across.y * down.x;
    if (area == 0) return;
    const Transform back =
        Transform{{}, Vec2{down.y, -across.y} * (1 / area), Vec2{-down.x, across.x} * (1 / area)} *
        Transform{Vec2{0.5, 0.5} - origin};
    const Rect seen =
        pixels_of({std::max(whole.left, 0.0), std::max(whole.top, 0.0),
                   std::min(whole.right, edge.right), std::min(whole.bottom, edge.bottom)});
    Image row{seen.width, 1, std::vector<Pixel>(seen.width)};
    for (int y = seen.y; y < seen.y + seen.height && seen.width > 0; ++y) {
        for (int x = 0; x < seen.width; ++x) {
            const Vec2 from = back({1.0 * (seen.x + x), 1.0 * y});
            Pixel pixel = 0;
            if (from.x >= 0 && from.x < source.width && from.y >= 0 && from.y < source.height)
                pixel = image.pixels[(source.y + static_cast<std::size_t>(from.y)) * image.width +
                                     source.x + static_cast<std::size_t>(from.x)];
            row.pixels[x] = tinted && pixel < 0xff000000U ? on_white(pixel) : pixel;
        }
        canvas.draw(row, row.bounds(), {seen.x, y, seen.width, 1}, {.tint = factor});
    }
}

}  // namespace pushdown
