// The hero's scarf: a chain of knots that trails the neck and stirs in the wind.
#pragma once

#include <array>
#include <limits>

#include "view/canvas.hpp"

namespace pushdown {

class Scarf {
public:
    struct Colours {
        Pixel cloth, fold, tip, under_tip;
    };

    void hang(Vec2 neck, Facing facing);

    /// One tick. `floor` is the lowest that it may lie.
    void follow(Vec2 neck, Facing facing, double floor);

    /// `neck` is on the canvas.
    void draw(Canvas& canvas, Point neck, const Colours& colours) const;

private:
    std::array<Vec2, 15> knots_{};
    double time_ = 0;
    double floor_ = std::numeric_limits<double>::max();
};

inline constexpr Scarf::Colours hero_scarf{colour::red, colour::crimson, colour::gold,
                                           colour::orange};
inline constexpr Scarf::Colours rival_scarf{colour::green, 0xff3f9150, colour::white,
                                            colour::silver};

}  // namespace pushdown
