// The ending's picture: sunrise on the summit, where the courier meets the mail ship.
#pragma once

#include "game/cue.hpp"
#include "view/art.hpp"
#include "view/scarf.hpp"

namespace pushdown {

/// The sky and the clouds, which drift with `ticks`. `risen` is from 0, first light, to 1.
void draw_sunrise(Canvas& canvas, const Art& art, double ticks, double risen);

/// The courier runs past the beaten rival, and leaps to put the parcel in the ship's basket.
class Delivery {
public:
    /// One tick. Gives the sound that it makes, if any.
    std::optional<SoundName> step(const Art& art);

    /// The parcel is not yet in the basket.
    bool under_way() const;

    /// The ship has left, and the logo is in its place.
    bool done() const;

    void draw(Canvas& canvas, const Art& art, double blend) const;

private:
    Ticks now_;
    Scarf scarf_;
    Scarf rival_scarf_;
};

}  // namespace pushdown
