#include "solver/search.hpp"

#include "solver/example.hpp"
#include "solver/gains.hpp"

namespace pushdown::solver {
namespace {

constexpr int walks_per_outing = 2;
constexpr int ticks_between_looks = 3;

/// Each visit makes a situation seem this much farther off, so that a dead end is given up.
constexpr double tiles_per_visit = 2;
constexpr double tiles_per_visit_nearby = 0.5;
constexpr double tiles_per_hit = 12;

/// A situation that the example passes through seems this much nearer.
constexpr double tiles_for_proof = 6;

/// A kept world may be doomed, or out of step with a creature. After so many visits, any other will
/// do.
constexpr int visits_until_stale = 4;

/// A patch has this many visits for each gain, before one with fewer gains has its first.
constexpr int visits_per_gain = 2;

}  // namespace

Search::Search(const Puzzle& puzzle, const World& start, Target target, Seed seed,
               std::size_t cache_bytes)
    : puzzle_(puzzle),
      target_(std::move(target)),
      dice_(seed),
      tree_(puzzle, start, cache_bytes),
      nearest_(target_.distance(start), root_node) {
    keep(describe(start, {}, 0), root_node);
    coverage_.add_things(start);
    if (target_.reached(start)) found_ = root_node;
}

std::optional<Route> Search::way() const {
    return found_ ? std::optional{tree_.route_to(*found_)} : std::nullopt;
}

void Search::advance(const Crew& crew) {
    std::vector<Outing> round(crew.batch);
    for (Outing& outing : round) {
        // The guess at the distance is often right, and the rest is for when it is wrong.
        Entry& entry = entries_[dice_.one_in(2) ? least_known() : most_promising()];
        ++entry.visits;
        ++patches_[entry.patch].visits;
        outing.from = entry.node;
        outing.effort = entry.cost.second;
        outing.seed = dice_.seed();
    }

    crew.share(round.size(), [&](std::size_t index) { go_out(round[index]); });

    for (Outing& outing : round) {
        for (const Find& find : outing.finds)
            if (is_worth_keeping(find)) keep(find, tree_.add(find.node));
        if (outing.arrival && !found_) found_ = tree_.add(*outing.arrival);
        tree_.cache(outing.from, std::move(outing.start));
        coverage_.add(outing.coverage);
        work_ += outing.work;
    }
}

void Search::go_out(Outing& outing) const {
    outing.start = tree_.world_at(outing.from);
    Dice dice{outing.seed};
    World world;
    for (int walk = 0; walk < walks_per_outing && !outing.arrival; ++walk) {
        Whim whim{dice.seed()};
        if (target_.example != nullptr && dice.one_in(2))
            whim.example = target_.example->from(puzzle_, outing.start, dice);
        wander(outing, world = outing.start, whim, {dice.between(30, 100)});
    }
}

void Search::wander(Outing& outing, World& world, Whim whim, Ticks length) const {
    Fingers fingers{whim, world.hero.controls.raw};
    Effort effort = outing.effort;
    for (Node node{outing.from, {1}, whim}; node.length <= length; ++node.length) {
        const Buttons buttons = fingers.next();
        effort += effort_of(buttons, world.hero.controls.raw);
        puzzle_.step(world, buttons);
        ++outing.work;
        if (target_.lost(world)) break;
        if (target_.reached(world)) outing.arrival = node;
        if (outing.arrival || world.cleared) break;
        if (!node.length.every({ticks_between_looks})) continue;
        if (const Find find = describe(world, node, effort); is_worth_keeping(find))
            outing.finds.push_back(find);
    }
    outing.coverage.add_things(world);
}

Search::Find Search::describe(const World& world, Node node, Effort effort) const {
    const Mover& hero = world.hero.mover;
    const CreatureData* foe = foe_of(puzzle_, world);
    const Situation situation = situation_of(puzzle_, world);
    const bool is_proven = target_.example != nullptr && target_.example->passes(situation);
    return {situation,
            node,
            square_of(hero.feet),
            count_gains(puzzle_, world),
            foe != nullptr ? foe->machine.name() : "",
            hero.grounded,
            target_.distance(world) + tiles_per_hit * world.score.hits_taken -
                (is_proven ? tiles_for_proof : 0),
            {world.score.hits_taken, effort}};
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
        entry = {id, entry.patch, find.distance, find.cost, entry.visits, entry.visits};
        return;
    }
    coverage_.squares.insert(find.square);
    const Cell place{find.square.column / 2, find.square.row / 2};
    const auto [patch, is_first] =
        patch_for_.try_emplace({place, find.gains, find.foe_state}, patches_.size());
    if (is_first) {
        patches_.emplace_back();
        by_visits_.emplace(visits_per_gain * find.gains, patch->second);
    }
    patches_[patch->second].entries.push_back(known->second);
    entries_.push_back({id, patch->second, find.distance, find.cost});
    by_promise_.emplace(promise(entries_.back()), known->second);
}

double Search::promise(const Entry& entry) const {
    return -entry.distance - tiles_per_visit * entry.visits -
           tiles_per_visit_nearby * patches_[entry.patch].visits;
}

std::size_t Search::most_promising() {
    // The queue's figures are out of date wherever there has been a visit since.
    for (;;) {
        const auto [queued, index] = by_promise_.top();
        const double now = promise(entries_[index]);
        if (now >= queued) return index;
        by_promise_.pop();
        by_promise_.emplace(now, index);
    }
}

std::size_t Search::least_known() {
    const auto [rank, patch] = by_visits_.top();
    by_visits_.pop();
    by_visits_.emplace(rank - 1, patch);
    return *std::ranges::max_element(patches_[patch].entries, {},
                                     [&](std::size_t index) { return promise(entries_[index]); });
}

}  // namespace pushdown::solver
