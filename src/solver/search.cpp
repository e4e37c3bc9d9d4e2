#include "solver/search.hpp"

#include "solver/fingers.hpp"

namespace pushdown::solver {
namespace {

constexpr int walks_per_outing = 4;
constexpr int ticks_between_looks = 3;

/// Each visit makes a situation seem this much farther off, so that a dead end is given up.
constexpr double tiles_per_visit = 2;
constexpr double tiles_per_hit = 12;

/// A kept world may be doomed, or out of step with a creature. After so many visits, any other will
/// do.
constexpr int visits_until_stale = 4;

}  // namespace

Search::Search(const Puzzle& puzzle, const World& start, Target target, Seed seed)
    : puzzle_(puzzle),
      target_(std::move(target)),
      dice_(seed),
      tree_(puzzle, start),
      nearest_(target_.distance(start), NodeId::root) {
    keep(describe(start, {}), NodeId::root);
    coverage_.add_things(start);
    if (target_.reached(start)) found_ = NodeId::root;
}

std::optional<Route> Search::way() const {
    return found_ ? std::optional{tree_.route_to(*found_)} : std::nullopt;
}

void Search::advance(const Crew& crew) {
    std::vector<Outing> round(crew.batch);
    for (Outing& outing : round) {
        // The guess at the distance is often right, and the rest is for when it is wrong.
        Entry& entry = entries_[dice_.one_in(3) ? least_known() : most_promising()];
        ++entry.visits;
        outing.from = entry.node;
        outing.seed = dice_.seed();
    }

    crew.share(round.size(), [&](std::size_t index) {
        Outing& outing = round[index];
        outing.start = tree_.world_at(outing.from);
        Dice dice{outing.seed};
        World world;
        for (int walk = 0; walk < walks_per_outing && !outing.arrival; ++walk) {
            const Ticks length{dice.between(30, 100)};
            wander(outing, world = outing.start, dice.seed(), length);
        }
    });

    for (Outing& outing : round) {
        for (const Find& find : outing.finds)
            if (is_worth_keeping(find)) keep(find, tree_.add(find.node));
        if (outing.arrival && !found_) found_ = tree_.add(*outing.arrival);
        tree_.cache(outing.from, std::move(outing.start));
        coverage_.add(outing.coverage);
        work_ += outing.work;
    }
}

void Search::wander(Outing& outing, World& world, Seed seed, Ticks length) const {
    Fingers fingers{seed, world.hero.controls.raw};
    for (Node node{outing.from, {1}, seed}; node.length <= length; ++node.length) {
        puzzle_.step(world, fingers.next());
        ++outing.work;
        if (target_.lost(world)) break;
        if (target_.reached(world)) outing.arrival = node;
        if (outing.arrival || world.cleared) break;
        if (!node.length.every({ticks_between_looks})) continue;
        if (const Find find = describe(world, node); is_worth_keeping(find))
            outing.finds.push_back(find);
    }
    outing.coverage.add_things(world);
}

Search::Find Search::describe(const World& world, Node node) const {
    const Mover& hero = world.hero.mover;
    return {situation_of(puzzle_, world),
            node,
            square_of(hero.feet),
            hero.grounded,
            target_.distance(world) + tiles_per_hit * world.score.hits_taken,
            {world.score.hits_taken, world.tick}};
}

bool Search::is_worth_keeping(const Find& find) const {
    const auto known = entry_for_.find(find.situation);
    if (known == entry_for_.end()) return true;
    const Entry& entry = entries_[known->second];
    const bool stale = entry.visits >= entry.visits_when_found + visits_until_stale;
    return find.cost < entry.cost ||
           (stale && find.node.parent != entry.node && find.cost.first == entry.cost.first);
}

void Search::keep(const Find& find, NodeId id) {
    if (find.grounded) nearest_ = std::min(nearest_, {find.distance, id});
    const auto [known, is_new] = entry_for_.try_emplace(find.situation, entries_.size());
    if (!is_new) {
        Entry& entry = entries_[known->second];
        entry = {id, find.distance, find.cost, entry.visits, entry.visits};
        return;
    }
    entries_.push_back({id, find.distance, find.cost});
    by_promise_.emplace(-find.distance, known->second);

    const auto [square, is_first] = square_for_.try_emplace(find.square, squares_.size());
    if (is_first) {
        squares_.emplace_back();
        by_visits_.emplace(0, square->second);
        coverage_.squares.insert(find.square);
    }
    squares_[square->second].push_back(known->second);
}

std::size_t Search::most_promising() {
    const std::size_t index = by_promise_.top().second;
    const Entry& entry = entries_[index];
    by_promise_.pop();
    by_promise_.emplace(-entry.distance - tiles_per_visit * (entry.visits + 1), index);
    return index;
}

std::size_t Search::least_known() {
    const auto [rank, square] = by_visits_.top();
    by_visits_.pop();
    by_visits_.emplace(rank - 1, square);
    return *std::ranges::min_element(squares_[square], {}, [&](std::size_t index) {
        return entries_[index].distance + tiles_per_visit * entries_[index].visits;
    });
}

}  // namespace pushdown::solver
