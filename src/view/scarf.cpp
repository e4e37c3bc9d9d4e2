#include "view/scarf.hpp"

#include <cmath>

namespace pushdown {

void Scarf::hang(Vec2 neck) {
    knots_.fill(neck);
}

void Scarf::follow(Vec2 neck, Facing facing, double floor) {
    constexpr double link = 2;
    const Vec2 moved = neck - knots_.front();
    const double speed = std::min(1.0, std::hypot(moved.x, moved.y) / 2);
    time_ += 0.09 + 0.25 * speed;
    knots_.front() = neck;
    for (std::size_t index = 1; index < knots_.size(); ++index) {
        const auto along = static_cast<double>(index);
        const double flutter = std::sin(time_ - along * 0.75) * (0.22 + speed * along * 0.11);
        const Vec2 pull{-sign(facing) * 0.42, 0.3 + flutter};
        const Vec2 way = knots_[index] + pull - knots_[index - 1];
        knots_[index] = knots_[index - 1] +
                        way * std::min(1.0, link / std::max(0.01, std::hypot(way.x, way.y)));
        knots_[index].y = std::min(knots_[index].y, floor);
    }
}

void Scarf::draw(Canvas& canvas, Point neck) const {
    const auto along = [&](auto dab) {
        for (std::size_t index = knots_.size() - 1; index > 0; --index)
            for (const Vec2 place : {knots_[index], (knots_[index] + knots_[index - 1]) * 0.5})
                dab(neck + rounded(place - knots_.front()), index + 1 == knots_.size());
    };
    along([&](Point at, bool) {
        canvas.fill({at.x - 2, at.y - 1, 4, 3}, colour::ink);
        canvas.fill({at.x - 1, at.y - 2, 2, 5}, colour::ink);
    });
    along([&](Point at, bool tip) {
        canvas.fill({at.x - 1, at.y, 2, 2}, tip ? colour::orange : colour::crimson);
    });
    along([&](Point at, bool tip) {
        canvas.fill({at.x - 1, at.y - 1, 2, 2}, tip ? colour::gold : colour::red);
    });
}

}  // namespace pushdown
