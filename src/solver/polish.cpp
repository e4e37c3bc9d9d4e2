#include "solver/polish.hpp"

#include "solver/compass.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t drafts_per_round = 4;
constexpr Work work_per_draft = 150'000;
constexpr Work work_per_guide = 4'000'000;
constexpr std::size_t most_guides_lost = 8;

/// How many legs behind and ahead each round takes in.
struct Scope {
    std::size_t behind;
    std::size_t ahead;
};
constexpr std::array<Scope, 8> rounds{
    {{0, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 0}, {0, 1}, {1, 1}, {2, 0}}};

void append(Route& route, std::span<const Buttons> more) {
    route.insert(route.end(), more.begin(), more.end());
}

}  // namespace

Polish::Polish(const Puzzle& puzzle, const World& start, Route rough, Seed seed)
    : puzzle_(puzzle), dice_(seed), legs_{{start}} {
    follow_guide(std::move(rough));
}

double Polish::share_done() const {
    const std::size_t left = waypoints_.size() - legs_.back().waypoint;
    return 1 - static_cast<double>(left) / static_cast<double>(left + legs_.size());
}

void Polish::follow_guide(Route guide) {
    guide_ = std::move(guide);
    route_ = played_;
    append(route_, guide_);
    waypoints_ = waypoints_of(puzzle_, world_after(legs_.back()), guide_);
    legs_.back().waypoint = 0;
    first_guided_leg_ = legs_.size() - 1;
}

void Polish::advance(const Spread& spread) {
    if (new_guide_) return seek_guide(spread);

    const auto [behind, ahead] = rounds.at(round_++);
    const std::size_t leg =
        legs_.size() - 1 - std::min(behind, legs_.size() - 1 - first_guided_leg_);
    const std::size_t waypoint = std::min(legs_.back().waypoint + ahead, waypoints_.size() - 1);
    std::array<Seed, drafts_per_round> seeds{};
    for (Seed& seed : seeds) seed = dice_.seed();
    std::array<std::optional<Draft>, drafts_per_round> drafts;
    spread(drafts.size(), [&](std::size_t number) {
        drafts.at(number) = draft(legs_[leg], waypoint, number, seeds.at(number));
    });

    for (std::optional<Draft>& made : drafts) {
        if (!made) continue;
        const bool alike = best_ && best_->leg == leg && best_->waypoint == waypoint;
        if (!best_ ||
            (alike ? made->is_better_than(best_->draft) : made->is_safer_than(best_->draft)))
            best_ = {leg, waypoint, std::move(*made)};
    }
    if (round_ < rounds.size() && !(best_ && best_->draft.slack >= comfortable_slack)) return;
    round_ = 0;
    if (best_)
        accept(*std::exchange(best_, {}));
    else
        back_up();
}

std::optional<Draft> Polish::draft(const Leg& leg, std::size_t waypoint, std::size_t number,
                                   Seed seed) const {
    const World from = world_after(leg);
    const Waypoint* behind = leg.waypoint > 0 ? &waypoints_[leg.waypoint - 1] : nullptr;
    const Waypoint& ahead = waypoints_[waypoint];

    // Where the guide was hit, half of the drafts try to do better.
    Target target = ahead.target(puzzle_);
    const int guide_hits = ahead.hits - (behind != nullptr ? behind->hits : from.score.hits_taken);
    target.most_hits = from.score.hits_taken + (number % 2 == 0 ? guide_hits : 0);
    const Stretch stretch{puzzle_, leg.start, target, leg.lead_in.size()};

    Dice dice{seed};
    Route route = leg.lead_in;
    if (number == 0) {
        append(route,
               std::span{guide_}.first(ahead.tick).subspan(behind != nullptr ? behind->tick : 0));
        if (const auto still_good = stretch.follow(route))
            return make_draft(stretch, *still_good, dice);
        route = leg.lead_in;
    }
    Search search{puzzle_, from, target, dice.seed()};
    while (!search.over() && search.work() < work_per_draft) search.advance(2);
    const std::optional<Route> way = search.way();
    if (!way) return std::nullopt;
    append(route, *way);
    return make_draft(stretch, std::move(route), dice);
}

void Polish::accept(const Proposal& proposal) {
    legs_.resize(proposal.leg + 1);
    const Leg& leg = legs_.back();
    const std::span route{proposal.draft.route};
    played_.resize(leg.first_tick);
    append(played_, route);

    const std::size_t kept =
        route.size() - std::min<std::size_t>(route.size(), ample_slack.count - 1);
    Leg next{puzzle_.after(leg.start, route.first(kept)),
             leg.first_tick + kept,
             {},
             proposal.waypoint + 1};
    append(next.lead_in, route.subspan(kept));
    legs_.push_back(std::move(next));
    if (over()) route_ = played_;
}

/// The guide cannot be followed from here. Each time, go farther back to look for another.
void Polish::back_up() {
    if (guides_lost_ == most_guides_lost) {
        legs_.back().waypoint = waypoints_.size();
        return;
    }
    legs_.resize(legs_.size() - std::min(guides_lost_++, legs_.size() - 1));
    const Leg& leg = legs_.back();
    played_.resize(leg.first_tick);
    append(played_, leg.lead_in);
    const World from = world_after(leg);
    new_guide_.emplace(puzzle_, from, level_end(puzzle_, from), dice_.seed());
}

void Polish::seek_guide(const Spread& spread) {
    new_guide_->advance(Search::outings_per_round, spread);
    if (!new_guide_->over() && new_guide_->work() < work_per_guide) return;
    const std::optional<Route> way = new_guide_->way();
    new_guide_.reset();
    if (way)
        follow_guide(*way);
    else
        back_up();
}

}  // namespace pushdown::solver
