// The picture, as plain pixels. Drawing it here, and giving the window one finished image, makes it
// the same on every screen and with no screen at all.
#pragma once

#include "formats/scenery.hpp"

namespace pushdown {

inline constexpr Point screen_size{384, 216};

/// From the palette in assets/source/pixels.py.
namespace colour {
inline constexpr Pixel ink = 0xff0d0b1a;
inline constexpr Pixel night = 0xff1d1833;
inline constexpr Pixel slate = 0xff463c6e;
inline constexpr Pixel grey = 0xff8e85b0;
inline constexpr Pixel silver = 0xffbfb9d4;
inline constexpr Pixel white = 0xfff6f1ea;
inline constexpr Pixel crimson = 0xffa3243f;
inline constexpr Pixel red = 0xffe5403f;
inline constexpr Pixel orange = 0xfff57d3d;
inline constexpr Pixel gold = 0xfffcb94d;
inline constexpr Pixel green = 0xff8fcb5a;
inline constexpr Pixel cyan = 0xff7fe6e6;
}  // namespace colour

constexpr Pixel faded(Pixel pixel, double opacity) {
    return (pixel & 0xffffffU) | static_cast<Pixel>((pixel >> 24) * opacity) << 24;
}

Point rounded(Vec2 place);

/// The pixels of a straight line, both ends included.
std::vector<Point> line_between(Point from, Point to);

/// The area of this size whose bottom centre is at `feet`.
constexpr Rect standing(Point feet, Point size) {
    return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

struct Paint {
    Flip flip;
    Pixel tint = 0xffffffff;          ///< Multiplies each channel, alpha too.
    std::optional<Pixel> silhouette;  ///< Replaces every colour.
};

class Canvas {
public:
    explicit Canvas(Point size = screen_size);

    const Image& image() const& { return image_; }
    Image image() && { return std::move(image_); }
    Point size() const { return {image_.width, image_.height}; }

    void clear(Pixel pixel);
    void fill(Rect area, Pixel pixel);

    /// Stretches `source` over `area`.
    void draw(const Image& from, Rect source, Rect area, const Paint& paint = {});

private:
    Rect clipped(Rect area) const;
    void lay(Rect area, const Pixel* from, std::ptrdiff_t pitch);

    Image image_;
    std::vector<Pixel> row_;
    std::vector<std::ptrdiff_t> offsets_;  ///< Of its pixels, from the start of their line.
    bool opaque_ = false;                  ///< Known to be, all over.
};

}  // namespace pushdown
