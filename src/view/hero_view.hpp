// Draws the hero, a rival or a ghost, with all that is only for show: scarf, squash, recoil and the
// cannon's glow.
#pragma once

#include "view/pose.hpp"
#include "view/scarf.hpp"
#include "view/subject.hpp"

namespace pushdown {

class HeroView {
public:
    explicit HeroView(const Art& art, std::optional<CreatureId> driver = {})
        : art_(&art), driver_(driver) {}

    void cut(const Subject& subject);
    void follow(const Subject& subject);
    void draw(Canvas& canvas, const Viewpoint& view, Point feet) const;

    /// Pale and see-through, with no effects. `presence` is from 0 to 1.
    void draw_as_ghost(Canvas& canvas, const Subject& subject, Point feet, double presence) const;

private:
    const HeroData& courier(const World& world) const;
    Vec2 neck(const Subject& subject) const;
    void draw_leaving(Canvas& canvas, const Viewpoint& view, Point feet) const;
    void draw_at_muzzle(Canvas& canvas, const HeroData& hero, EffectName effect, Point feet) const;

    const Art* art_;
    std::optional<CreatureId> driver_;
    Scarf scarf_;
    double stretch_ = 0;
    Timer springing_back_;
    Timer flash_;
    Ticks since_cleared_;
};

/// The hero of a second world, to be drawn into the picture of the first.
struct Apparition {
    Subject subject;
    const HeroView& view;
    double presence;
    bool stopped;  ///< Its world has taken its last step.

    /// On the screen of the first world.
    Point feet(const Viewpoint& first) const;
};

}  // namespace pushdown
