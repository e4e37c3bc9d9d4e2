// Shares out the screen, so that no two things that must be seen are in the same place.
#pragma once

#include "view/canvas.hpp"

namespace pushdown {

class FreeSpace {
public:
    /// For what cannot move.
    void reserve(Rect area) { taken_.push_back(area); }

    /// Takes the free place on the screen that is nearest to `wanted`, and no further from it than
    /// `reach` along each axis.
    std::optional<Rect> place(Rect wanted, Point reach);

private:
    std::vector<Rect> taken_;
};

}  // namespace pushdown
