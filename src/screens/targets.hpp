// What the pointer can work. A screen lists these as it draws, so they are where they are seen.
#pragma once

#include <optional>
#include <vector>

#include "input/menu.hpp"
#include "input/pointer.hpp"

namespace pushdown::screens {

inline constexpr int row_height = 14;

struct Target {
    enum class Kind : std::uint8_t { button, slider, scroll_bar };

    Rect area;
    MenuPresses click;               ///< What a click on it is the same as.
    std::optional<std::size_t> row;  ///< Where it puts the cursor.
    Kind kind = Kind::button;
};

/// What the pointer asks of a menu in one tick.
struct Gesture {
    MenuPresses click;
    std::optional<std::size_t> row;
    std::optional<double> slider;      ///< How far along it is held, from 0 to 1.
    std::optional<double> scroll_bar;  ///< Likewise.
    int scroll = 0;                    ///< Rows, toward the end.
    bool stirred = false;              ///< It did anything in the picture, or rests on a target.
};

class Targets {
public:
    std::vector<Target> shown;  ///< Later ones lie over earlier ones.

    /// A click counts when it is let go, on the target where it began, unless it became a drag.
    Gesture follow(const Pointing& pointing);

    bool hovers_over(Rect area) const { return mouse_ && area.contains(*mouse_); }

private:
    struct Hold {
        std::optional<Target> target;
        int y = 0;  ///< Where it began, less the rows that it has since scrolled.
        bool dragged = false;
    };

    std::optional<Target> at(Point place) const;
    static Gesture drag(Hold& hold, Point to);

    std::optional<Hold> hold_;
    std::optional<Point> mouse_;
};

}  // namespace pushdown::screens
