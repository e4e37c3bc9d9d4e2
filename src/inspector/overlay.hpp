// What the inspector draws in the game's own picture: hit boxes, and the hero's path ahead.
#pragma once

#include "attempt/attempt.hpp"
#include "inspector/focus.hpp"
#include "view/subject.hpp"

namespace pushdown::inspector {

/// Where the recorded buttons lead from here.
class Forecast {
public:
    /// Looks ahead again only if the moment or the tuning has changed.
    void update(const Attempt& attempt);
    void draw(Canvas& canvas, const Viewpoint& view) const;

private:
    std::optional<std::tuple<WorldHash, Ticks, std::size_t>> moment_;
    Tuning tuning_;
    std::vector<Vec2> tuned_;
    std::vector<Vec2> played_;
};

void draw_boxes(Canvas& canvas, const Viewpoint& view);
void draw_selection(Canvas& canvas, const Viewpoint& view, Sweep sweep);

/// The creature nearest to a place on the screen, unless the hero is nearer or none is near.
std::optional<CreatureId> creature_at(const Viewpoint& view, Point place);
std::optional<FixtureId> fixture_at(const Viewpoint& view, Point place);

}  // namespace pushdown::inspector
