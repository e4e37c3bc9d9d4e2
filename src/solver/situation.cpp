#include "solver/situation.hpp"

#include "game/creatures/traits.hpp"
#include "game/creatures/tuning.hpp"
#include "game/digest.hpp"
#include "solver/gains.hpp"

namespace pushdown::solver {
namespace {

void add_name(Digest& digest, std::string_view name) {
    for (const char letter : name) digest.add(letter);
}

/// Only those at hand count, or each block would double the situations in the rest of the level.
int broken_near(const Puzzle& puzzle, const World& world) {
    const Box near = world.hero.mover.box().grown(3 * tile_size);
    return static_cast<int>(std::ranges::count_if(
        world.broken, [&](Cell cell) { return puzzle.level.grid.box(cell).overlaps(near); }));
}

/// Getting rid of a creature that is in the way is a step forward.
int alive_near(const World& world) {
    const Box near = world.hero.mover.box().grown(6 * tile_size);
    int count = 0;
    for (const CreatureData& creature : creatures_near(world, near))
        if (creature.mover.box().overlaps(near)) count += creature.alive() ? 1 : 0;
    return count;
}

/// Telling apart where they are makes waiting for one a way to reach something new.
void add_fixtures(Digest& digest, const Puzzle& puzzle, const World& world) {
    constexpr double step = 2 * tile_size;
    const Box near = world.hero.mover.box().grown(3 * tile_size);
    puzzle.level.zones.any_in(near, [&](FixtureId id) {
        const FixtureData& fixture = world.fixtures[index_of(id)];
        // Nobody waits in mid-air, so there one that has yet to come is of no account.
        if (!world.hero.mover.grounded && !fixture.box.overlaps(near)) return false;
        digest.add(fixture.tile, cell_of(fixture.box.left, step), cell_of(fixture.box.top, step));
        if (fixture.box != fixture.was) add_name(digest, fixture.machine.name());
        return false;
    });
    for (std::size_t fixture = 0; fixture < world.fixtures.size(); ++fixture) {
        if (!is_switched_on(puzzle, world, fixture)) continue;
        const Ticks left = world.fixtures[fixture].until - world.clock;
        digest.add(fixture, std::min(left.count / ticks_per_second, 30));
    }
}

}  // namespace

Cell square_of(Vec2 feet) {
    return {cell_of(feet.x), cell_before(feet.y)};
}

const CreatureData* foe_of(const Puzzle& puzzle, const World& world) {
    const Mover& hero = world.hero.mover;
    const CreatureData* foe = nullptr;
    for (const CreatureData& creature :
         creatures_near(world, hero.box().grown(puzzle.tuning.get<CreaturesTuning>().wake))) {
        if (!creature.species().boss && !traits_of(creature).health_bar) continue;
        if (foe == nullptr || tiles_between(creature.mover.feet, hero.feet) <
                                  tiles_between(foe->mover.feet, hero.feet))
            foe = &creature;
    }
    return foe;
}

Situation pose_of(const World& world) {
    const Cell square = square_of(world.hero.mover.feet);
    Digest digest;
    digest.add(square.column, square.row, world.hero.mover.velocity.y < 0);
    add_name(digest, world.hero.body.name());
    return Situation{digest.result()};
}

Situation situation_of(const Puzzle& puzzle, const World& world) {
    Digest digest;
    digest.add(pose_of(world), std::min(world.score.chain, 4), world.abilities().bits,
               broken_near(puzzle, world));
    digest.add(alive_near(world));
    add_fixtures(digest, puzzle, world);
    for (const ThingId id : world.taken) digest.add(id);
    if (puzzle.goal.all_parcels)
        for (const ThingId id : world.parcels) digest.add(id);
    if (const CreatureData* foe = foe_of(puzzle, world)) {
        digest.add(foe->health, foe->mover.feet.x < world.hero.mover.feet.x);
        add_name(digest, foe->machine.name());
        if (!foe->alive()) digest.add(std::min(foe->machine.age().count / ticks_per_second, 30));
    }
    return Situation{digest.result()};
}

}  // namespace pushdown::solver
