#include "support/soak.hpp"

#include <random>

#include "game/hero/traits.hpp"
#include "support/scene.hpp"

namespace pushdown {
namespace {

/// Counts the states and parents that are entered now.
struct Census : Reader {
    int entered = 0;

    void state(std::string_view, Ticks) override { ++entered; }
    void field(std::string_view) override {}
    void real(double) override {}
    void whole(std::int64_t, std::string_view) override {}
};

class Auditor {
public:
    explicit Auditor(TakenEdges& taken) : taken_(taken) {}

    void audit(const World& world, const Level& level, const Tuning& tuning) {
        const Terrain terrain = terrain_of(world, level);
        const HeroData& hero = world.hero;
        for (const StateChange& change : world.journal.changes) {
            note_edge(change);
            if (!change.creature) continue;
            const CreatureData& changed =
                world.creatures[static_cast<std::size_t>(*change.creature)];
            if (terrain.blocks(changed.mover.box()))
                FAIL("a ", change.machine, " is inside a wall at tick ", world.tick.count);
        }
        balance_ += world.journal.enters - world.journal.exits;
        if (world.journal.enters + world.journal.exits > 0 && balance_ != entered(world))
            FAIL("enters and exits are out of balance at tick ", world.tick.count);
        if (terrain.blocks(hero.mover.box()))
            FAIL("the hero is inside a wall at tick ", world.tick.count);
        if (hero.body.traits(tuning).in_control == (hero.arms.name() == "Stunned"))
            FAIL("the arms are out of step at tick ", world.tick.count);
    }

private:
    static int entered(const World& world) {
        Census census;
        world.hero.body.show(census);
        world.hero.arms.show(census);
        for (const HeroData& rival : world.rivals) {
            rival.body.show(census);
            rival.arms.show(census);
        }
        for (const CreatureData& creature : world.creatures) creature.machine.show(census);
        for (const FixtureData& fixture : world.fixtures) fixture.machine.show(census);
        return census.entered;
    }

    void note_edge(const StateChange& change) {
        static const std::vector<Chart> charts = world_charts();
        const Chart& chart = *std::ranges::find(charts, change.machine, &Chart::name);
        const auto& [op, from, to] = change.transition;
        if (from.empty() && to == chart.states.front().name) return;  // The machine starts.
        const auto edge =
            std::ranges::find(chart.edges, fsm::edge_of(change.transition, change.cause));
        if (edge == chart.edges.end())
            FAIL("the chart of ", chart.name, " lacks ", from, " to ", to);
        taken_.emplace(chart.name, edge - chart.edges.begin());
    }

    TakenEdges& taken_;
    int balance_ = 0;
};

/// Whether some way of mashing the buttons gets the hero three tiles away, or back to a checkpoint.
bool can_get_away(const World& from, const Level& level, const Tuning& tuning,
                  std::mt19937& random) {
    for (int attempt = 0; attempt < 200; ++attempt) {
        World world = from;
        Buttons held;
        for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
            if (random() % 16 == 0) held = Buttons::from_bits(random());
            step(world, level, tuning, held);
            const Vec2 way = world.hero.mover.feet - from.hero.mover.feet;
            const bool away = magnitude(way.x) > 3 * tile_size || magnitude(way.y) > 3 * tile_size;
            if (world.status() != Status::playing || (away && world.hero.mover.grounded))
                return true;
        }
    }
    return false;
}

}  // namespace

TakenEdges soak(Level level, const Tuning& tuning, unsigned seed, Ticks length) {
    constexpr Ticks attempt_length{2500};
    INFO("seed ", seed);
    std::mt19937 random{seed};
    TakenEdges taken;
    std::vector starts{level.start};
    for (const Thing& thing : level.things)
        if (thing.is(things::checkpoint)) starts.push_back(thing.feet);

    for (Ticks played; played < length;) {
        level.start = starts[random() % starts.size()];
        World world = begin(level, tuning);
        Auditor auditor{taken};
        auditor.audit(world, level, tuning);
        const Button mostly = random() % 3 == 0 ? left : right;
        for (Buttons held; world.tick < attempt_length && !world.cleared; ++played) {
            if (random() % 10 == 0) held = Buttons::from_bits(random());
            if (random() % 10 == 0) held = (held - Buttons{left, right}) | Buttons{mostly};
            step(world, level, tuning, held);
            auditor.audit(world, level, tuning);
        }
        const Vec2 feet = world.hero.mover.feet;
        CHECK_MESSAGE(can_get_away(world, level, tuning, random), "stuck at column ",
                      cell_of(feet.x), ", row ", cell_before(feet.y));
    }
    return taken;
}

}  // namespace pushdown
