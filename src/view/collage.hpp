// A picture kept as one of each of its squares that shows anything. A backdrop is mostly clear or
// repeats itself, and that then costs no memory; what is clear costs no time either.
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
    static constexpr int side = tile_size;

    struct Piece {
        Point place;  ///< In the whole picture.
        int square;
    };

    Point size_;
    std::vector<Piece> pieces_;
    Image squares_;  ///< One below the other.
};

}  // namespace pushdown
