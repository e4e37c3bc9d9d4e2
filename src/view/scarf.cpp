#include "view/scarf.hpp"

#include <cmath>

namespace pushdown {
namespace {

constexpr double link = 2;

double length(Vec2 way) {
    return std::hypot(way.x, way.y);
}

}  // namespace

void Scarf::hang(Vec2 neck, Facing facing) {
    *this = {};
    for (Vec2& knot : knots_) {
        knot = neck;
        neck = neck + turned({-0.9, 0.3}, facing) * link;
    }
}

void Scarf::follow(Vec2 neck, Facing facing, double floor) {
    const double speed = std::min(1.0, length(neck - knots_.front()) / 2);
    time_ += 0.13 + 0.2 * speed;
    floor_ = floor;
    knots_.front() = neck;

    const double gust = 0.9 + 0.35 * std::sin(time_ / 4.3);
    const Vec2 pull = turned({-gust, 0.36}, facing);
    for (std::size_t index = 1; index < knots_.size(); ++index) {
        // Whatever is left above or ahead of the neck, by a landing or a turn, is soon blown back.
        const Vec2 from_neck = turned(knots_[index] - neck, facing);
        const Vec2 blown{pull.x * (from_neck.x > 0 ? 2 : 1), pull.y * (from_neck.y < 0 ? 3 : 1)};
        const Vec2 way = knots_[index] + blown - knots_[index - 1];
        knots_[index] = knots_[index - 1] + way * std::min(1.0, link / std::max(0.01, length(way)));
        knots_[index].y = std::min(knots_[index].y, floor);
    }
}

// The ripple is laid over the chain rather than fed into it, where each knot would damp the next.
void Scarf::draw(Canvas& canvas, Point neck, const Colours& colours) const {
    const auto along = [&](auto dab) {
        const std::size_t halves = 2 * (knots_.size() - 1);
        for (std::size_t half = halves; half > 0; --half) {
            const std::size_t index = (half + 1) / 2;
            const Vec2 way = (knots_[index] - knots_[index - 1]) * (1 / link);
            const double part = static_cast<double>(half) / static_cast<double>(halves);
            const double phase = time_ - 7.5 * part;
            Vec2 place = (knots_[index] + knots_[half / 2]) * 0.5 +
                         Vec2{-way.y, way.x} * (3 * part * std::sin(phase));
            place.y = std::min(place.y, floor_);
            dab(neck + rounded(place - knots_.front()), part > 0.9, std::cos(phase) < -0.6);
        }
    };
    along([&](Point at, bool, bool) {
        canvas.fill({at.x - 2, at.y - 1, 4, 3}, colour::ink);
        canvas.fill({at.x - 1, at.y - 2, 2, 5}, colour::ink);
    });
    along([&](Point at, bool tip, bool) {
        canvas.fill({at.x - 1, at.y, 2, 2}, tip ? colours.under_tip : colours.fold);
    });
    along([&](Point at, bool tip, bool fold) {
        const Pixel cloth = fold ? colours.fold : colours.cloth;
        canvas.fill({at.x - 1, at.y - 1, 2, 2}, tip ? colours.tip : cloth);
    });
}

}  // namespace pushdown
