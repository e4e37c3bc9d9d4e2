// Where a search has been: all that there is to show for one that finds no way.
#pragma once

#include <set>

#include "solver/puzzle.hpp"

namespace pushdown::solver {

struct Coverage {
    std::set<Cell> squares;       ///< Of 16 px, that the hero's feet have been in.
    std::vector<ThingId> things;  ///< The parcels, checkpoints and pickups touched; sorted.
    bool cleared = false;         ///< Even if without all that the goal asks for.

    void add_things(const World& world) {
        for (const ThingId id : world.parcels) remember(things, id);
        for (const ThingId id : world.taken) remember(things, id);
        if (world.checkpoint) remember(things, *world.checkpoint);
        cleared = cleared || world.cleared;
    }

    void add(const Coverage& other) {
        squares.insert(other.squares.begin(), other.squares.end());
        for (const ThingId id : other.things) remember(things, id);
        cleared = cleared || other.cleared;
    }
};

}  // namespace pushdown::solver
