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

/// Ticks simulated. Limits are set in this, so that a slow machine gives the same answer.
using Work = std::int64_t;

struct Puzzle {
    const Level& level;
    const Tuning& tuning;
    Goal goal;
    Work* meter = nullptr;  ///< Counts its steps, so threads cannot share one.

    void step(World& world, Buttons buttons) const {
        pushdown::step(world, level, tuning, buttons);
        if (meter != nullptr) ++*meter;
    }

    World after(World world, std::span<const Buttons> route) const {
        for (const Buttons buttons : route) step(world, buttons);
        return world;
    }

    /// The hero's feet at the start, and after each tick.
    std::vector<Vec2> path_of(World world, const Route& route) const {
        std::vector<Vec2> path{world.hero.mover.feet};
        for (const Buttons buttons : route) {
            step(world, buttons);
            path.push_back(world.hero.mover.feet);
        }
        return path;
    }

    const Thing& thing(ThingId id) const { return level.things[static_cast<std::size_t>(id)]; }
};

class Example;

/// Where a search is to end.
struct Target {
    std::function<bool(const World&)> reached;
    std::function<double(const World&)> distance;  ///< A guess, in tiles. It is only a hint.
    int most_hits = 0;                             ///< As Score counts them.
    const Example* example = nullptr;              ///< Of getting there, if there is one.

    bool lost(const World& world) const {
        return !world.hero.alive() || world.score.hits_taken > most_hits;
    }
};

/// In tiles, along and then up or down.
constexpr double tiles_between(Vec2 one, Vec2 other) {
    return (magnitude(one.x - other.x) + magnitude(one.y - other.y)) / tile_size;
}

}  // namespace pushdown::solver
