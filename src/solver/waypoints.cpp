#include "solver/waypoints.hpp"

#include "solver/situation.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t least_ticks_apart = 70;
constexpr double least_tiles_apart = 8;

/// A touch of the ground that is over sooner than this is no place to plan from.
constexpr int ticks_of_footing = 3;

std::optional<int> wounded_foe_health(const Puzzle& puzzle, const World& world) {
    const CreatureData* foe = foe_of(puzzle, world);
    if (foe == nullptr || foe->health >= foe->species().health(puzzle.tuning)) return std::nullopt;
    return foe->health;
}

/// Nothing has come of whatever was done between the two.
bool goes_nowhere(const Waypoint& from, const Waypoint& to) {
    return !to.cleared && from.gains == to.gains && from.foe_health == to.foe_health &&
           (to.foe_health || square_of(from.feet) == square_of(to.feet));
}

bool is_far_enough(const Waypoint& from, const Waypoint& to) {
    return to.tick >= from.tick + least_ticks_apart &&
           (to.foe_health || from.gains != to.gains ||
            tiles_between(from.feet, to.feet) >= least_tiles_apart);
}

}  // namespace

Target Waypoint::target(const Puzzle& puzzle) const {
    const auto reached = [*this, puzzle](const World& world) {
        if (cleared || world.cleared)
            return cleared && world.cleared && !gains.missing_from(puzzle, world);
        const Mover& hero = world.hero.mover;
        if (!hero.grounded) return false;
        const bool there =
            foe_health ? wounded_foe_health(puzzle, world).value_or(*foe_health + 1) <= *foe_health
                       : magnitude(hero.feet.x - feet.x) <= tile_size / 2.0 &&
                             magnitude(hero.feet.y - feet.y) <= tile_size / 2.0;
        return there && !gains.missing_from(puzzle, world);
    };
    const auto distance = [*this, puzzle](const World& world) {
        constexpr double detour = 10;
        const Vec2 hero = world.hero.mover.feet;
        if (const auto missing = gains.missing_from(puzzle, world))
            return tiles_between(hero, *missing) + tiles_between(*missing, feet) + detour;
        const CreatureData* foe = foe_health ? foe_of(puzzle, world) : nullptr;
        if (foe == nullptr) return tiles_between(hero, feet);
        return tiles_between(hero, foe->mover.feet) / 4 + detour * foe->health;
    };
    return {reached, distance, hits};
}

std::vector<Waypoint> waypoints_of(const Puzzle& puzzle, World world, const Route& route) {
    const auto here = [&](std::size_t tick) {
        return Waypoint{tick,
                        world.hero.mover.feet,
                        Gains{puzzle, world},
                        world.score.hits_taken,
                        wounded_foe_health(puzzle, world),
                        world.cleared};
    };
    std::vector<Waypoint> footings{here(0)};
    int grounded_for = 0;
    for (std::size_t tick = 1; tick <= route.size(); ++tick) {
        puzzle.step(world, route[tick - 1]);
        grounded_for = world.hero.mover.grounded ? grounded_for + 1 : 0;
        if (grounded_for < ticks_of_footing && tick < route.size()) continue;
        Waypoint now = here(tick);
        const auto loop = std::ranges::find_if(
            footings, [&](const Waypoint& earlier) { return goes_nowhere(earlier, now); });
        if (loop == footings.end())
            footings.push_back(std::move(now));
        else
            footings.erase(loop + 1, footings.end());
    }

    std::vector<Waypoint> waypoints;
    for (const Waypoint& footing : footings)
        if (footing.cleared ||
            is_far_enough(waypoints.empty() ? footings.front() : waypoints.back(), footing))
            waypoints.push_back(footing);
    return waypoints;
}

}  // namespace pushdown::solver
