#include "solver/situation.hpp"

#include "game/creatures/traits.hpp"
#include "game/creatures/tuning.hpp"
#include "game/digest.hpp"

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

Situation situation_of(const Puzzle& puzzle, const World& world) {
    const Mover& hero = world.hero.mover;
    const Cell square = square_of(hero.feet);
    Digest digest;
    digest.add(square.column, square.row, hero.velocity.y < 0, std::min(world.score.chain, 4),
               world.abilities().bits, broken_near(puzzle, world));
    digest.add(alive_near(world));
    add_name(digest, world.hero.body.name());
    for (const ThingId id : world.taken) digest.add(id);
    if (puzzle.goal.all_parcels)
        for (const ThingId id : world.parcels) digest.add(id);
    if (const CreatureData* foe = foe_of(puzzle, world)) {
        digest.add(foe->health, foe->mover.feet.x < hero.feet.x);
        add_name(digest, foe->machine.name());
        if (!foe->alive()) digest.add(std::min(foe->machine.age().count / ticks_per_second, 30));
    }
    return Situation{digest.result()};
}

Gains::Gains(const Puzzle& puzzle, const World& world) : things(world.taken) {
    if (puzzle.goal.all_parcels)
        for (const ThingId id : world.parcels) remember(things, id);
}

std::optional<ThingId> Gains::missing_from(const World& world) const {
    for (const ThingId id : things)
        if (!std::ranges::binary_search(world.taken, id) &&
            !std::ranges::binary_search(world.parcels, id))
            return id;
    return std::nullopt;
}

}  // namespace pushdown::solver
