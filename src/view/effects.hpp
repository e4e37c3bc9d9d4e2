// Dust, sparks and shake: what the world's events look and feel like.
#pragma once

#include "view/art.hpp"
#include "view/subject.hpp"

namespace pushdown {

class Effects {
public:
    /// Throws if the sheet lacks an effect.
    explicit Effects(const Art& art);

    void follow(const Subject& subject);
    void draw(Canvas& canvas, const Viewpoint& view) const;

    /// How far to shift the picture.
    Point shake(const Tuning& tuning) const;

    /// How long ago an event of this kind happened at this place, while its effect lasts.
    std::optional<Ticks> since(Event::Kind kind, Vec2 place) const;

private:
    struct Burst {
        Event event;
        Ticks age;
    };

    const Sheet* sheet_;
    std::vector<Burst> bursts_;
    double shake_weight_ = 0;
    Timer shake_;
};

struct Rumble {
    double strength;  ///< From 0 to 1.
    Ticks length;
};

/// What the pad should feel of the last tick, if anything.
std::optional<Rumble> rumble_of(const Subject& subject);

}  // namespace pushdown
