#include "view/collage.hpp"

#include <cstring>
#include <numeric>
#include <unordered_map>

namespace pushdown {

Collage::Collage(const Image& whole) : size_{whole.width, whole.height} {
    std::unordered_map<std::string, int> numbers;  // By the bytes of a square's pixels.
    for (int y = 0; y < size_.y; y += side) {
        for (int x = 0; x < size_.x; x += side) {
            std::array<Pixel, std::size_t{side} * side> square{};
            for (std::ptrdiff_t row = 0; row < std::min(side, size_.y - y); ++row)
                std::copy_n(&whole.pixels[(y + row) * whole.width + x], std::min(side, size_.x - x),
                            &square[row * side]);
            if (std::reduce(square.begin(), square.end(), Pixel{}, std::bit_or{}) >> 24 == 0)
                continue;
            const auto [known, is_new] = numbers.try_emplace(
                {reinterpret_cast<const char*>(square.data()), sizeof square}, std::ssize(numbers));
            pieces_.push_back({{x, y}, known->second});
        }
    }
    squares_ = {side, side * static_cast<int>(numbers.size()),
                std::vector<Pixel>(numbers.size() * side * side)};
    for (const auto& [bytes, number] : numbers)
        std::memcpy(&squares_.pixels[std::size_t{side} * side * number], bytes.data(),
                    bytes.size());
}

void Collage::draw(Canvas& canvas, Point top_left, Tint tint) const {
    const Rect seen{-top_left.x, -top_left.y, canvas.size().x, canvas.size().y};
    if (!seen.overlaps({0, 0, size_.x, size_.y})) return;
    const Paint plain{.tint = faded(tint.colour, tint.opacity)};
    for (const auto [place, square] : pieces_) {
        if (!seen.overlaps({place.x, place.y, side, side})) continue;
        const Rect source{0, square * side, side, side};
        const Point at = top_left + place;
        if (tint.colour == Tint{}.colour) {
            canvas.draw(squares_, source, {at.x, at.y, side, side}, plain);
        } else {
            draw_warped(canvas, squares_, source, {{1.0 * at.x, 1.0 * at.y}}, tint);
        }
    }
}

}  // namespace pushdown
