#include "game/shot.hpp"

namespace pushdown {

void Shot::fly(const Tick& tick) {
    const Terrain terrain = tick.terrain();
    const auto in_wall = [&] { return terrain.is_wall({cell_of(centre.x), cell_of(centre.y)}); };
    const double speed = magnitude(velocity.x) + magnitude(velocity.y);
    const int steps = 1 + static_cast<int>(speed / 4);

    was = centre;
    for (int done = 0; done < steps && !in_wall(); ++done)
        centre = centre + velocity * (1.0 / steps);
    range = in_wall() || speed == 0 ? 0 : range - speed;
    if (in_wall())
        tick.emit(Event::Kind::shot_end, centre, velocity.x < 0 ? Facing::left : Facing::right);
}

}  // namespace pushdown
