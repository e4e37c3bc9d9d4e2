// When the hero takes an ability, a band across the top shows the chart gain its state. Play goes
// on under it.
#pragma once

#include <map>

#include "view/move_chart.hpp"
#include "view/subject.hpp"

namespace pushdown {

class Growth {
public:
    static constexpr Ticks length{5 * ticks_per_second};
    static constexpr Rect band{2, 2, screen_size.x - 4, 98};

    /// Call after each step, with what the hero had been given before it.
    void follow(const World& world, Abilities before);

    /// The ability that is on show. Those of one pickup take turns, and a later pickup cuts in.
    std::optional<std::string_view> showing(const World& world) const;

    void draw(const Painter& painter, const Viewpoint& view) const;

private:
    struct Gain {
        std::string_view ability;
        Ticks shown_from;
    };

    const Gain* gain_at(const World& world) const;

    std::vector<Gain> gains_;
    int hits_taken_ = 0;
    mutable Abilities laid_out_;
    mutable std::map<const MachineType*, MoveChart> charts_;
    mutable MoveChart::Look look_;  ///< Of the band as it was last drawn, on `sheet_`.
    mutable Image sheet_;
};

}  // namespace pushdown
