#include "support/soak.hpp"

#include <random>

#include "game/charts.hpp"
#include "support/scene.hpp"

namespace pushdown {
namespace {

/// Follows one machine's reports with a stack of its own: an enter without its exit, or the other
/// way round, would leave the two different.
struct Ledger {
    std::vector<std::string_view> entered;

    bool follow(const fsm::Transition& transition) {
        const auto& [op, from, to] = transition;
        if (from != (entered.empty() ? "" : entered.back())) return false;
        if (op == fsm::Op::clear) entered.clear();
        if (op == fsm::Op::change || op == fsm::Op::pop) entered.pop_back();
        if (op != fsm::Op::pop) entered.push_back(to);
        return entered.back() == to;
    }

    bool matches(const auto& machine) const {
        return entered.size() == machine.size() && entered.back() == machine.name();
    }
};

class Auditor {
public:
    explicit Auditor(const World& world) : creatures_(world.creatures.size()) {}

    void audit(const World& world, const Level& level) {
        static const std::vector<Chart> charts = world_charts();
        const Terrain terrain{level.grid, world.broken};
        for (const auto& [machine, creature, transition] : world.journal.changes) {
            Ledger& own = machine == "body" ? body_ : arms_;
            Ledger& ledger = creature ? creatures_[static_cast<std::size_t>(*creature)] : own;
            if (!ledger.follow(transition))
                FAIL(machine, " is out of balance at ", transition.from, " to ", transition.to);
            if (std::ranges::find(charts, machine, &Chart::name)->find(transition) == nullptr)
                FAIL("the chart of ", machine, " lacks ", transition.from, " to ", transition.to);
            if (!creature) continue;
            const Creature& changed = world.creatures[static_cast<std::size_t>(*creature)];
            if (terrain.blocks(changed.self.mover.box()))
                FAIL("a ", machine, " is inside a wall at tick ", world.tick.count);
        }
        if (!body_.matches(world.body) || !arms_.matches(world.arms))
            FAIL("a stack is out of balance at tick ", world.tick.count);
        if (terrain.blocks(world.hero.mover.box()))
            FAIL("the hero is inside a wall at tick ", world.tick.count);
        if (world.body.is<Hurt, Dead>() != world.arms.is<Stunned>())
            FAIL("the arms are out of step at tick ", world.tick.count);
    }

private:
    Ledger body_;
    Ledger arms_;
    std::vector<Ledger> creatures_;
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

void soak(Level level, const Tuning& tuning, unsigned seed, Ticks length) {
    constexpr Ticks round_length{2500};
    INFO("seed ", seed);
    std::mt19937 random{seed};
    std::vector starts{level.start};
    for (const Thing& thing : level.things)
        if (thing.kind == Thing::Kind::checkpoint) starts.push_back(thing.feet);

    for (Ticks played; played < length;) {
        level.start = starts[random() % starts.size()];
        World world = begin(level, tuning);
        Auditor auditor{world};
        auditor.audit(world, level);
        const Button mostly = random() % 3 == 0 ? left : right;
        for (Buttons held; world.tick < round_length && !world.cleared; ++played) {
            if (random() % 10 == 0) held = Buttons::from_bits(random());
            if (random() % 10 == 0) held = (held - Buttons{left, right}) | Buttons{mostly};
            step(world, level, tuning, held);
            auditor.audit(world, level);
        }
        const Vec2 feet = world.hero.mover.feet;
        CHECK_MESSAGE(can_get_away(world, level, tuning, random), "stuck at column ",
                      cell_of(feet.x), ", row ", cell_before(feet.y));
    }
}

}  // namespace pushdown
