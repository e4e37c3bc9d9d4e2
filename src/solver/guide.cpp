#include "solver/guide.hpp"

#include "solver/situation.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t least_ticks_apart = 70;
constexpr double least_tiles_apart = 8;
constexpr std::size_t most_waypoints_skipped = 24;

/// A touch of the ground that is over sooner than this is no place to plan from.
constexpr int ticks_of_footing = 3;

std::optional<int> wounded_foe_health(const Puzzle& puzzle, const World& world) {
    const CreatureData* foe = foe_of(puzzle, world);
    if (foe == nullptr || foe->health >= foe->species().health(puzzle.tuning)) return std::nullopt;
    return foe->health;
}

/// Nothing has come of whatever was done between the two.
bool goes_nowhere(const Waypoint& from, const Waypoint& to) {
    return !to.cleared && (to.foe_health || square_of(from.feet) == square_of(to.feet)) &&
           from.foe_health == to.foe_health && from.gains == to.gains;
}

bool is_a_leg(const Waypoint& from, const Waypoint& to) {
    if (to.foe_health) return to.foe_health != from.foe_health;
    return to.tick >= from.tick + least_ticks_apart &&
           (from.gains != to.gains || tiles_between(from.feet, to.feet) >= least_tiles_apart);
}

}  // namespace

bool Waypoint::is_met(const Puzzle& puzzle, const World& world) const {
    const auto is_there = [&] {
        if (cleared || world.cleared) return cleared && world.cleared;
        if (foe_health)
            return wounded_foe_health(puzzle, world).value_or(*foe_health + 1) <= *foe_health;
        return Box::around(feet, {tile_size, tile_size}).holds(world.hero.mover.feet);
    };
    return is_there() && !gains.missing_from(puzzle, world);
}

double Waypoint::distance(const Puzzle& puzzle, const World& world) const {
    constexpr double detour = 10;
    const Vec2 hero = world.hero.mover.feet;
    if (const auto missing = gains.missing_from(puzzle, world))
        return tiles_between(hero, *missing) + tiles_between(*missing, feet) + detour;
    const CreatureData* foe = foe_health ? foe_of(puzzle, world) : nullptr;
    if (foe == nullptr) return tiles_between(hero, feet);
    return tiles_between(hero, foe->mover.feet) / 4 + detour * foe->health;
}

Guide::Guide(const Puzzle& puzzle, World start, const Route& route) : puzzle_(puzzle) {
    World world = std::move(start);
    const auto here = [&](std::size_t tick) {
        return Waypoint{tick,
                        world.hero.mover.feet,
                        Gains{puzzle, world},
                        world.score.hits_taken,
                        wounded_foe_health(puzzle, world),
                        world.cleared};
    };
    waypoints_.push_back(here(0));
    int grounded_for = 0;
    for (std::size_t tick = 1; tick <= route.size(); ++tick) {
        example_.add(puzzle, world, route[tick - 1]);
        puzzle.step(world, route[tick - 1]);
        grounded_for = world.hero.mover.grounded ? grounded_for + 1 : 0;
        if (grounded_for < ticks_of_footing && !world.cleared) continue;
        Waypoint now = here(tick);
        const auto loop = std::ranges::find_if(
            waypoints_.rbegin(), waypoints_.rend(),
            [&](const Waypoint& earlier) { return goes_nowhere(earlier, now); });
        if (loop == waypoints_.rend())
            waypoints_.push_back(std::move(now));
        else
            waypoints_.erase(loop.base(), waypoints_.end());
    }
}

std::size_t Guide::leg_after(std::size_t from) const {
    std::size_t to = from;
    while (to < last() && !is_a_leg(waypoints_[from], waypoints_[to])) ++to;
    return to;
}

Target Guide::target(std::size_t goal) const {
    return {[this, goal](const World& world) { return arrival(goal, world).has_value(); },
            [this, goal](const World& world) { return waypoints_[goal].distance(puzzle_, world); },
            waypoints_[goal].hits, &example_};
}

std::optional<std::size_t> Guide::arrival(std::size_t goal, const World& world) const {
    if (!world.hero.mover.grounded && !world.cleared) return std::nullopt;
    for (std::size_t end = std::min(goal + most_waypoints_skipped, last()) + 1; end > goal; --end)
        if (waypoints_[end - 1].is_met(puzzle_, world)) return end - 1;
    return std::nullopt;
}

}  // namespace pushdown::solver
