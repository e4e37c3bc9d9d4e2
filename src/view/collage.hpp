// A picture kept as only those of its squares that show anything. A backdrop is mostly clear, and
// what is clear then costs neither memory nor time.
#pragma once

#include "view/warp.hpp"

namespace pushdown {

class Collage {
public:
    Collage() = default;
    explicit Collage(const Image& whole);

    Point size() const { return size_; }
    void draw(Canvas& canvas, Point top_left, Tint tint) const;

private:
    static constexpr int side = 32;

    Point size_;
    std::vector<Rect> places_;  ///< Of each square, in the whole picture.
    Image squares_;             ///< One below the other.
};

}  // namespace pushdown
