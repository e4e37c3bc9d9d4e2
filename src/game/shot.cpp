#include "game/shot.hpp"

namespace pushdown {

void Shot::fly(const Context& context) {
    const Terrain terrain = context.terrain();
    constexpr double longest_step = 4;
    const double speed = magnitude(velocity.x) + magnitude(velocity.y);
    const int steps = 1 + static_cast<int>(speed / longest_step);

    was = centre;
    bool in_wall = terrain.stops(centre, longest_step);
    for (int done = 0; done < steps && !in_wall; ++done) {
        centre = centre + velocity * (1.0 / steps);
        in_wall = terrain.stops(centre, longest_step);
    }
    range = in_wall || speed == 0 ? 0 : range - speed;
    if (in_wall)
        context.play({"shot_end"_sound, "shot_end"_effect}, centre,
                     velocity.x < 0 ? Facing::left : Facing::right);
}

}  // namespace pushdown
