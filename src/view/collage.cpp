#include "view/collage.hpp"

namespace pushdown {
namespace {

bool shows_anything(const Image& image, Rect area) {
    for (std::ptrdiff_t y = area.y; y < area.y + area.height; ++y) {
        const auto row = image.pixels.begin() + y * image.width + area.x;
        if (std::any_of(row, row + area.width, [](Pixel pixel) { return pixel >> 24 != 0; }))
            return true;
    }
    return false;
}

}  // namespace

Collage::Collage(const Image& whole) : size_{whole.width, whole.height} {
    for (int y = 0; y < size_.y; y += side) {
        for (int x = 0; x < size_.x; x += side) {
            const Rect place{x, y, std::min(side, size_.x - x), std::min(side, size_.y - y)};
            if (shows_anything(whole, place)) places_.push_back(place);
        }
    }
    squares_ = {side, side * static_cast<int>(places_.size()),
                std::vector<Pixel>(places_.size() * side * side)};
    for (int top = 0; const Rect place : places_) {
        for (std::ptrdiff_t y = 0; y < place.height; ++y)
            std::copy_n(&whole.pixels[(place.y + y) * whole.width + place.x], place.width,
                        &squares_.pixels[(top + y) * side]);
        top += side;
    }
}

void Collage::draw(Canvas& canvas, Point top_left, Tint tint) const {
    const Rect seen{-top_left.x, -top_left.y, canvas.size().x, canvas.size().y};
    if (!seen.overlaps({0, 0, size_.x, size_.y})) return;
    for (int top = 0; const Rect place : places_) {
        if (place.overlaps(seen))
            draw_warped(canvas, squares_, {0, top, place.width, place.height},
                        {{1.0 * top_left.x + place.x, 1.0 * top_left.y + place.y}}, tint);
        top += side;
    }
}

}  // namespace pushdown
