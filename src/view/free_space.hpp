// Shares out the screen, so that no two things that must be seen are in the same place.
#pragma once

#include <bitset>

#include "view/canvas.hpp"

namespace pushdown {

class FreeSpace {
public:
    /// For what cannot move.
    void reserve(Rect area);

    /// Takes the free place on the screen that is nearest to `wanted`, and no further from it than
    /// `reach` along each axis.
    std::optional<Rect> place(Rect wanted, Point reach);

private:
    using Row = std::bitset<screen_size.x>;

    static Row columns(int first, int last);

    /// Where, along this row, the top left of something of that size would crowd nothing.
    Row free_lefts(int top, Point size) const;

    std::array<Row, screen_size.y> taken_{};  ///< A bit for each pixel, so a crowd costs no more.
};

}  // namespace pushdown
