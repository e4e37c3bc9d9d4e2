#pragma once

#include "game/journal.hpp"
#include "game/terrain.hpp"
#include "game/tuning.hpp"

namespace pushdown {

struct World;

/// All that the code of one tick works on.
struct Tick {
    World& world;
    const Level& level;
    const Tuning& tuning;

    Terrain terrain() const;
    void emit(Event::Kind kind, Vec2 place, Facing facing = Facing::right) const;

    /// Stops the world for a moment, so that a hit is felt.
    void freeze(Ticks length) const;
};

}  // namespace pushdown
