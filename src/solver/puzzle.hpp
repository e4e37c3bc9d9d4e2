// The question that the solver is asked.
#pragma once

#include <functional>

#include "game/world.hpp"
#include "solver/route.hpp"

namespace pushdown::solver {

/// What a route must do, besides clearing the level.
struct Goal {
    bool unhurt = false;
    bool all_parcels = false;
};

struct Puzzle {
    const Level& level;
    const Tuning& tuning;
    Goal goal;

    void step(World& world, Buttons buttons) const {
        pushdown::step(world, level, tuning, buttons);
    }

    World after(World world, std::span<const Buttons> route) const {
        for (const Buttons buttons : route) step(world, buttons);
        return world;
    }

    const Thing& thing(ThingId id) const { return level.things[static_cast<std::size_t>(id)]; }
};

/// Where a search is to end.
struct Target {
    std::function<bool(const World&)> reached;
    std::function<double(const World&)> distance;  ///< A guess, in tiles. It is only a hint.
    int most_hits = 0;                             ///< As Score counts them.

    bool lost(const World& world) const {
        return !world.hero.alive() || world.score.hits_taken > most_hits;
    }
};

/// In tiles, along and then up or down.
constexpr double tiles_between(Vec2 one, Vec2 other) {
    return (magnitude(one.x - other.x) + magnitude(one.y - other.y)) / tile_size;
}

}  // namespace pushdown::solver
