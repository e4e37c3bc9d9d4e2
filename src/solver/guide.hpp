// The gist of a rough route: the places where the hero stands, without the detours between them.
#pragma once

#include "solver/example.hpp"
#include "solver/gains.hpp"

namespace pushdown::solver {

struct Waypoint {
    std::size_t tick;  ///< How many of the route's lead here.
    Vec2 feet;
    Gains gains;
    int hits;
    std::optional<int> foe_health;  ///< Once it is wounded. In a fight, the place does not matter.
    bool cleared;

    bool is_met(const Puzzle& puzzle, const World& world) const;
    double distance(const Puzzle& puzzle, const World& world) const;
};

class Guide {
public:
    /// `route` clears the level from `start`.
    Guide(const Puzzle& puzzle, World start, const Route& route);

    /// The first waypoint is the start, and the last is the end.
    const Waypoint& at(std::size_t index) const { return waypoints_[index]; }
    std::size_t last() const { return waypoints_.size() - 1; }

    /// The waypoint that is a second or two on, or in a fight one wound on.
    std::size_t leg_after(std::size_t from) const;

    /// That waypoint, or one soon after it: a lift may not be where the route found it.
    Target target(std::size_t goal) const;

    /// The furthest of those that the world meets.
    std::optional<std::size_t> arrival(std::size_t goal, const World& world) const;

private:
    Puzzle puzzle_;
    Example example_;
    std::vector<Waypoint> waypoints_;
};

}  // namespace pushdown::solver
