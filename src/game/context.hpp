#pragma once

#include "game/journal.hpp"
#include "game/terrain.hpp"
#include "game/tuning.hpp"

namespace pushdown {

struct World;

/// All that the code of one tick works on.
struct Context {
    World& world;
    const Level& level;
    const Tuning& tuning;

    Terrain terrain() const;
    void play(const Cue& cue, Vec2 place, Facing facing = Facing::right,
              Reach reach = Reach::nearby) const;

    /// Stops the world for a moment, so that a hit is felt.
    void hitstop(Ticks length) const;

    void clear_level() const;

    /// Marks a thing as taken for the rest of the level. False if it already was.
    bool take(const Thing& thing) const;
};

}  // namespace pushdown
