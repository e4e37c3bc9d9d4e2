// The hero's sprites. The body's state picks the legs and the arms' state the torso, or both pick
// one frame of a hero that is one sheet.
#pragma once

#include "view/art.hpp"
#include "view/subject.hpp"

namespace pushdown {

struct Pose {
    const HeroSheets* sheets;
    const Frame* legs;  ///< Null if the torso is all of the hero.
    const Frame* torso;
    Point torso_corner;         ///< From the feet, facing right.
    std::optional<Point> neck;  ///< Likewise. Without one there is no scarf.

    /// `legs_tag` and `arms_tag` are the states' tags.
    static Pose of(const HeroSheets& hero, const std::string& legs_tag, Ticks legs_age,
                   const std::string& arms_tag = "ready", std::optional<Ticks> arms_age = {});
    static Pose of(const Art& art, const HeroData& hero, const Tuning& tuning);

    /// `stretch` is 0 at rest, above it for taller and thinner, below it for squashed.
    void draw(Canvas& canvas, Point feet, const Paint& paint, double stretch = 0) const;
};

}  // namespace pushdown
