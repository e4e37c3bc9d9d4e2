#include "game/shot.hpp"

#include "game/creatures/tuning.hpp"

namespace pushdown {

// Slower than the hero's, so that it can be seen coming.
void Shot::turn_on_hero(const Tuning& tuning, Vec2 aim) {
    const auto& shared = tuning.get<CreaturesTuning>();
    kind = kind == ShotKind::piercing ? ShotKind::lance : ShotKind::bolt;
    velocity = aim * (shared.bolt_speed + shared.bolt_gain * returns);
    range = shared.shot_range;
    id = {};
}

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
