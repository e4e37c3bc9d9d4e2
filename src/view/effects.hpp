// Dust, sparks and shake: what the world's cues look and feel like.
#pragma once

#include "view/art.hpp"
#include "view/subject.hpp"

namespace pushdown {

class Effects {
public:
    explicit Effects(const Art& art) : sheet_(&art.effects) {}

    void follow(const Subject& subject);
    void draw(Canvas& canvas, const Viewpoint& view) const;

    /// How far to shift the picture.
    Point shake(const Tuning& tuning) const;

    /// How long ago an effect began at this place, while it lasts.
    std::optional<Ticks> since(Vec2 place) const;

private:
    struct Burst {
        PlayedCue cue;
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
