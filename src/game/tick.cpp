#include "game/tick.hpp"

#include "game/world.hpp"

namespace pushdown {

Terrain Tick::terrain() const {
    return {level.grid, world.broken};
}

void Tick::emit(Event::Kind kind, Vec2 place, Facing facing) const {
    world.journal.events.push_back({kind, place, facing});
}

void Tick::freeze(Ticks length) const {
    world.freeze = std::max(world.freeze.left, length);
}

}  // namespace pushdown
