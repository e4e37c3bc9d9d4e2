#include "tools/bot.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>
#include <memory>
#include <queue>
#include <set>

#include "game/creatures/traits.hpp"

namespace pushdown {
namespace {

using enum Button;

// No quicker than a person's fingers.
constexpr int ticks_per_move = 5;
constexpr int most_tries = 40000;  // For one leg of the route.

constexpr std::array<Buttons, 10> moves{{{right},
                                         {left},
                                         {},
                                         {right, jump},
                                         {left, jump},
                                         {jump},
                                         {right, down},
                                         {left, down},
                                         {down},
                                         {down, jump}}};

Cell cell_at(Vec2 feet) {
    return {cell_of(feet.x), cell_before(feet.y)};
}

/// One stretch of the route, with each cell's distance from its end.
class Leg {
public:
    Leg(const Level& level, Cell end) : goal(end), grid_(&level.grid) {
        for (const ThingId id : level.parcels)
            if (cell_at(level.things[static_cast<std::size_t>(id)].feet) == end) parcel_ = id;
        steps_[end] = 0;
        for (std::deque open{end}; !open.empty(); open.pop_front()) {
            const auto [column, row] = open.front();
            for (const Cell next :
                 {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}})
                if (next.row >= -4 && next.row < level.grid.rows() &&
                    level.grid.at(next) != Tile::solid &&
                    steps_.emplace(next, steps_[open.front()] + 1).second)
                    open.push_back(next);
        }
    }

    Cell goal;

    bool done(const World& world) const {
        if (parcel_) return std::ranges::binary_search(world.parcels, *parcel_);
        return world.hero.mover.box().overlaps(grid_->box(goal));
    }

    /// In pixels. Takes the best of the cells around, so that it falls smoothly on the way.
    double distance(Vec2 feet) const {
        const Cell here = cell_at(feet);
        double best = 1e5;
        for (const int column : {here.column - 1, here.column, here.column + 1}) {
            const auto found = steps_.find({column, here.row});
            if (found != steps_.end())
                best = std::min(best, found->second * tile_size +
                                          magnitude(grid_->box(found->first).centre().x - feet.x));
        }
        return best;
    }

private:
    const Grid* grid_;
    std::optional<ThingId> parcel_;
    std::map<Cell, int> steps_;
};

const CreatureData* boss_of(const World& world) {
    for (const CreatureData& creature : world.creatures)
        if (creature.species().boss) return &creature;
    return nullptr;
}

/// Draws the bot above the boss's head while it can be kicked, and down beside it once it has been.
double fight_left(const World& world, const CreatureData& creature) {
    const Vec2 way = creature.mover.feet - world.hero.mover.feet;
    if (!creature.alive()) return 0;
    const double health = creature.health * 100.0;
    if (creature.machine.name() == "Stagger") {
        const bool aiming = world.hero.crouches() && way.x * sign(world.hero.facing) > 0;
        return health + magnitude(magnitude(way.x) - 56) + magnitude(way.y) + (aiming ? 0 : 60);
    }
    const double height = !traits_of(creature).prompt.empty() && magnitude(way.x) < 80 ? 50 : 0;
    return health + 200 + magnitude(magnitude(way.x) - 50) + magnitude(way.y - height);
}

/// Shooting is not searched: the bot just taps the button at any machine in its line of fire.
bool has_target(const World& world) {
    const Vec2 muzzle = world.hero.mover.feet + world.hero.muzzle();
    const Box point = Box::around(muzzle, {2, 2});
    const Box line = point.joined(point + turned({8 * tile_size, 0}, world.hero.facing));
    return std::ranges::any_of(world.creatures, [&](const CreatureData& creature) {
        return creature.alive() && line.overlaps(creature.mover.box()) &&
               creature.species().nature == Nature::machine;
    });
}

struct Node {
    std::shared_ptr<const World> before;  ///< Shared with its siblings: most are never looked at.
    Buttons move;
    std::size_t leg = 0;
    std::size_t history = 0;  ///< The parent's place in Searcher::histories_.
    double effort = 0;
    double cost = 0;

    /// A total order, so that every standard library searches alike.
    bool operator<(const Node& other) const {
        return std::tuple{leg, -cost, history, move.bits} <
               std::tuple{other.leg, -other.cost, other.history, other.move.bits};
    }
};

class Searcher {
public:
    Searcher(const Level& level, const Tuning& tuning, std::span<const Cell> route)
        : level_(level), tuning_(tuning) {
        for (const Cell cell : route) legs_.emplace_back(level, cell);
        const auto exit = std::ranges::find(level.things, &things::exit, &Thing::kind);
        legs_.emplace_back(level, cell_at(exit == level.things.end() ? level.start : exit->feet));
        open_.push({std::make_shared<World>(begin(level, tuning))});
    }

    std::vector<Buttons> run() {
        for (int tries = 0; !open_.empty() && tries < most_tries; ++tries) {
            Node node = open_.top();
            open_.pop();
            const auto world = std::make_shared<World>(*node.before);
            play(*world, node);
            histories_.push_back({node.history, node.move});
            if (world->cleared) return replayed();
            if (node.leg > furthest_) tries = 0;
            furthest_ = std::max(furthest_, node.leg);
            branch(world, node);
        }
        const Cell goal = legs_[furthest_].goal;
        throw std::runtime_error{
            fmt::format("found no way to column {}, row {}; the nearest was column {}, row {}",
                        goal.column, goal.row, nearest_.column, nearest_.row)};
    }

private:
    struct History {
        std::size_t parent;
        Buttons move;
    };

    void play(World& world, Node& node, std::vector<Buttons>* played = nullptr) const {
        Buttons buttons = node.move;
        if (!world.hero.controls.raw.has(shoot) && has_target(world)) buttons.add(shoot);
        for (int tick = 0; tick < ticks_per_move && !world.cleared; ++tick) {
            step(world, level_, tuning_, buttons);
            if (played != nullptr) played->push_back(buttons);
            while (node.leg + 1 < legs_.size() && legs_[node.leg].done(world)) ++node.leg;
        }
    }

    void branch(const std::shared_ptr<World>& from, const Node& parent) {
        for (const Buttons move : moves) {
            Node node{from, move, parent.leg, histories_.size() - 1, parent.effort};
            Node after = node;
            World& world = scratch_ = *from;
            play(world, after);
            if (world.score.hits_taken > 0 || (world.cleared && after.leg + 1 < legs_.size()))
                continue;

            const Mover& hero = world.hero.mover;
            const CreatureData* boss = after.leg + 1 == legs_.size() ? boss_of(world) : nullptr;
            const int fight = boss != nullptr ? boss->health : 0;
            const auto coarse = [](double value, double grain) {
                return static_cast<int>(value / grain);
            };
            const bool is_new =
                seen_
                    .insert({static_cast<int>(after.leg), coarse(hero.feet.x, 4),
                             coarse(hero.feet.y, 4), coarse(hero.velocity.y, 2),
                             static_cast<int>(move.bits), fight,
                             static_cast<int>(world.broken.size()),
                             world.tick.count / (hero.grounded ? ticks_per_move : 40)})
                    .second;
            if (!is_new) continue;

            const double left =
                boss != nullptr ? fight_left(world, *boss) : legs_[after.leg].distance(hero.feet);
            note_progress(after.leg, left, hero.feet);
            // Needless presses cost a little, so it plays calmly; a crowded cell costs more and
            // more, so it gets out of dead ends.
            node.effort += (boss != nullptr ? -5 : 3) + (move == parent.move ? 0 : 1) +
                           ((move - parent.move).has(jump) ? 12 : 0) +
                           ((move - parent.move).has(down) ? 24 : 0);
            node.cost =
                node.effort + left + 0.5 * visits_[{after.leg, fight, cell_at(hero.feet)}]++;
            node.leg = after.leg;
            open_.push(node);
        }
    }

    void note_progress(std::size_t leg, double left, Vec2 feet) {
        if (std::pair{leg, -left} <= best_) return;
        best_ = {leg, -left};
        nearest_ = cell_at(feet);
    }

    std::vector<Buttons> replayed() const {
        std::vector<Buttons> path;
        for (std::size_t index = histories_.size() - 1; index > 0; index = histories_[index].parent)
            path.push_back(histories_[index].move);
        path.emplace_back();
        std::vector<Buttons> played;
        World world = begin(level_, tuning_);
        std::ranges::reverse(path);
        for (const Buttons move : path) {
            Node node{.move = move};
            play(world, node, &played);
        }
        return played;
    }

    const Level& level_;
    const Tuning& tuning_;
    std::vector<Leg> legs_;
    std::priority_queue<Node> open_;
    std::vector<History> histories_;
    std::set<std::array<int, 8>> seen_;
    std::map<std::tuple<std::size_t, int, Cell>, int> visits_;
    World scratch_;
    std::size_t furthest_ = 0;
    std::pair<std::size_t, double> best_{0, -1e9};
    Cell nearest_;
};

}  // namespace

std::vector<Buttons> find_way(const Level& level, const Tuning& tuning,
                              std::span<const Cell> route) {
    return Searcher{level, tuning, route}.run();
}

}  // namespace pushdown
