#include "game/context.hpp"

#include "game/world.hpp"

namespace pushdown {

Terrain Context::terrain() const {
    return terrain_of(world, level);
}

void Context::play(const Cue& cue, Vec2 place, Facing facing, Reach reach) const {
    world.journal.cues.push_back({cue, place, facing, reach});
}

void Context::hitstop(Ticks length) const {
    world.hitstop = std::max(world.hitstop.left, length);
}

void Context::clear_level() const {
    if (!std::exchange(world.cleared, true))
        play({"cleared"_sound}, world.hero.mover.box().centre());
}

bool Context::take(const Thing& thing) const {
    return remember(world.taken, level.id(thing));
}

}  // namespace pushdown
