#include "game/shot.hpp"

namespace pushdown {

void Shot::fly(const Context& context) {
    const Terrain terrain = context.terrain();
    const auto in_wall = [&] { return terrain.is_wall({cell_of(centre.x), cell_of(centre.y)}); };
    const double speed = magnitude(velocity.x) + magnitude(velocity.y);
    const int steps = 1 + static_cast<int>(speed / 4);

    was = centre;
    for (int done = 0; done < steps && !in_wall(); ++done)
        centre = centre + velocity * (1.0 / steps);
    range = in_wall() || speed == 0 ? 0 : range - speed;
    if (in_wall())
        context.play({"shot_end"_sound, "shot_end"_effect}, centre,
                     velocity.x < 0 ? Facing::left : Facing::right);
}

}  // namespace pushdown
