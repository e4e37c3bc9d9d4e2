#include "solver/gains.hpp"

namespace pushdown::solver {

int count_gains(const Puzzle& puzzle, const World& world) {
    std::size_t count = world.taken.size() + (puzzle.goal.all_parcels ? world.parcels.size() : 0);
    for (std::size_t fixture = 0; fixture < world.fixtures.size(); ++fixture)
        if (is_switched_on(puzzle, world, fixture)) ++count;
    return static_cast<int>(count);
}

Gains::Gains(const Puzzle& puzzle, const World& world) : things(world.taken) {
    if (puzzle.goal.all_parcels)
        for (const ThingId id : world.parcels) remember(things, id);
    for (std::size_t fixture = 0; fixture < world.fixtures.size(); ++fixture)
        if (is_switched_on(puzzle, world, fixture)) switched_on.push_back(fixture);
}

std::optional<Vec2> Gains::missing_from(const Puzzle& puzzle, const World& world) const {
    for (const ThingId id : things)
        if (!std::ranges::binary_search(world.taken, id) &&
            !std::ranges::binary_search(world.parcels, id))
            return puzzle.thing(id).feet;
    for (const std::size_t fixture : switched_on) {
        if (is_switched_on(puzzle, world, fixture)) continue;
        for (const FixturePlan& plan : puzzle.level.fixtures)
            if (plan.target && index_of(*plan.target) == fixture) return plan.home.centre();
    }
    return std::nullopt;
}

}  // namespace pushdown::solver
