// What the player is told in a strip over any screen.
#pragma once

#include <deque>
#include <string>

#include "view/text.hpp"

namespace pushdown::screens {

class Notices {
public:
    std::deque<std::string> waiting;  ///< The first is on show.
    std::string problem;              ///< With a file that was edited. Shown until it is fixed.

    /// Says what went wrong, on screen and on standard error.
    void warn(const std::string& warning);

    /// All go to standard error, and the first to the screen.
    void warn(const std::vector<std::string>& warnings);

    void tick();

    enum class Place : std::uint8_t { top, bottom };
    void draw(const Painter& painter, Place place) const;

private:
    Ticks shown_for_;
};

}  // namespace pushdown::screens
