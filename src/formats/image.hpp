// Pictures in memory, and as PNG files.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/file.hpp"

namespace pushdown {

/// 0xAARRGGBB, not premultiplied.
using Pixel = std::uint32_t;

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Rect&) const = default;

    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    constexpr bool overlaps(Rect other) const {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
               other.y < y + height;
    }

    constexpr bool contains(Point at) const { return overlaps({at.x, at.y, 1, 1}); }

    constexpr bool fits_in(Point size) const {
        return x >= 0 && y >= 0 && width <= size.x - x && height <= size.y - y;
    }
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  ///< Row by row.

    /// In place of `pixels`, in a quarter of the memory, for an image that has kept its palette.
    std::vector<std::uint8_t> indices;
    std::vector<Pixel> palette;

    constexpr Rect bounds() const { return {0, 0, width, height}; }

    Pixel at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        return palette.empty() ? pixels[y * width + x] : palette[indices[y * width + x]];
    }
};

/// Width and height, without decoding any pixels.
Point read_image_size(const Path& file);

/// What to do with the palette of a PNG that has one.
enum class Palette : std::uint8_t { apply, keep };

Image read_image(const Path& file, Palette palette = Palette::apply);
void write_png(const Path& file, const Image& image);

}  // namespace pushdown
