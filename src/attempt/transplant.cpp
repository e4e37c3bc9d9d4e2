#include "attempt/transplant.hpp"

namespace pushdown {

World transplant(const World& world, const Level& from, const Level& to, const Tuning& tuning) {
    World next = begin(to, tuning);
    next.journal.clear();
    next.tick = world.tick;
    next.rules = world.rules;
    next.score = world.score;
    next.cleared = world.cleared;

    const auto find_again = [&](ThingId id) -> std::optional<ThingId> {
        const auto found = std::ranges::find(to.things, from.things[static_cast<std::size_t>(id)]);
        return found == to.things.end() ? std::nullopt : std::optional{to.id(*found)};
    };
    if (world.checkpoint) next.checkpoint = find_again(*world.checkpoint);
    for (const auto list : {&World::parcels, &World::taken})
        for (const ThingId old : world.*list)
            if (const auto id = find_again(old)) remember(next.*list, *id);

    // Fixtures that the edit left alone go on as they were. The rest catch up with the clock.
    next.clock = world.clock;
    for (std::size_t index = 0; index < from.fixtures.size(); ++index) {
        const FixturePlan& plan = from.fixtures[index];
        const std::size_t same =
            plan.form.id == ObjectId{}
                ? index
                : index_of(to.fixture_with(plan.form.id).value_or(FixtureId{}));
        if (same < to.fixtures.size() && to.fixtures[same] == plan)
            next.fixtures[same] = world.fixtures[index];
    }

    const Mover& was = world.hero.mover;
    const Vec2 size = to.grid.size();
    if (was.feet.x > size.x || was.feet.y > size.y) return next;
    next.hero = world.hero;
    next.hero.abilities = world.hero.abilities | to.abilities;
    next.hero.body_hits.clear();
    next.hero.arms_hits.clear();
    const Terrain terrain = terrain_of(next, to);
    if (terrain.blocks(was.box())) next.hero.mover = Mover::placed(was.feet, was.size, terrain);
    return next;
}

}  // namespace pushdown
