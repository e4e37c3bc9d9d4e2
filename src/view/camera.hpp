// Follows the hero: looks ahead, ignores small hops, and looks down to where a fall will end.
#pragma once

#include "view/subject.hpp"

namespace pushdown {

class Camera {
public:
    /// Jumps straight to the hero.
    void cut(const Subject& subject);
    void follow(const Subject& subject);

    /// The screen's top left in the map, at a moment between the last two ticks.
    Vec2 corner(double blend = 1) const { return was_ + (corner_ - was_) * blend; }

    /// The corner, moved `by` as far as the map allows: there is nothing to see past its edge.
    Point shaken(Point by, const Level& level, double blend) const;

private:
    Vec2 goal(const Subject& subject) const;

    Vec2 corner_;
    Vec2 was_;
    double lead_ = 0;   ///< How far ahead of the hero it looks.
    double floor_ = 0;  ///< The height that it treats as the ground.
    double peek_ = 0;   ///< How far it looks under a floor that can be smashed.
};

}  // namespace pushdown
