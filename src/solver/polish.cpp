#include "solver/polish.hpp"

#include "solver/compass.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t lead_in_ticks = 48;
constexpr Work work_per_guide = 4'000'000;
constexpr std::size_t most_guides_lost = 8;

/// How many legs behind and ahead a round takes in, and how many drafts it makes.
struct Round {
    std::size_t behind;
    std::size_t ahead;
    std::size_t drafts;
};
constexpr std::array<Round, 8> rounds{
    {{0, 0, 2}, {0, 0, 2}, {1, 0, 2}, {0, 0, 4}, {0, 1, 2}, {1, 0, 4}, {1, 1, 2}, {2, 0, 2}}};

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

void Polish::advance(const Crew& crew) {
    if (new_guide_) {
        seek_guide(crew);
        return;
    }
    if (drafters_.empty()) begin_round();
    std::vector<Drafter*> busy;
    for (Drafter& drafter : drafters_)
        if (!drafter.over()) busy.push_back(&drafter);
    if (busy.empty()) end_round();
    crew.share(busy.size(), [&](std::size_t index) {
        for (std::size_t step = 0; step < crew.batch; ++step) busy[index]->advance();
    });
}

void Polish::begin_round() {
    const Round round = rounds.at(round_++);
    const std::size_t last = legs_.size() - 1;
    round_leg_ = last - std::min(round.behind, last - first_guided_leg_);
    round_waypoint_ = std::min(legs_.back().waypoint + round.ahead, waypoints_.size() - 1);

    const Leg& leg = legs_[round_leg_];
    const Waypoint* behind = leg.waypoint > 0 ? &waypoints_[leg.waypoint - 1] : nullptr;
    const Waypoint& ahead = waypoints_[round_waypoint_];
    const int hits = world_after(leg).score.hits_taken;
    const int guide_hits = ahead.hits - (behind != nullptr ? behind->hits : hits);
    Route guided = leg.lead_in;
    append(guided,
           std::span{guide_}.first(ahead.tick).subspan(behind != nullptr ? behind->tick : 0));

    for (std::size_t number = 0; number < round.drafts; ++number) {
        // Where the guide was hit, half of the drafts try to do better.
        Target target = ahead.target(puzzle_);
        target.most_hits = hits + (number % 2 == 0 ? guide_hits : 0);
        drafters_.emplace_back(Stretch{puzzle_, leg.start, leg.lead_in, std::move(target)},
                               round_ == 1 && number == 0 ? std::optional{guided} : std::nullopt,
                               dice_.seed());
    }
}

void Polish::end_round() {
    for (const Drafter& drafter : drafters_) {
        const std::optional<Draft>& draft = drafter.draft();
        if (!draft) continue;
        const bool comparable = best_ && best_->leg == round_leg_ &&
                                best_->waypoint == round_waypoint_ &&
                                best_->draft.risk() == draft->risk();
        if (!best_ || draft->risk() < best_->draft.risk() ||
            (comparable && draft->effort < best_->draft.effort))
            best_ = {round_leg_, round_waypoint_, *draft};
    }
    drafters_.clear();
    if (round_ < rounds.size() && !(best_ && best_->draft.least_slack() >= comfortable_slack))
        return;
    round_ = 0;
    if (best_)
        accept(*std::exchange(best_, {}));
    else
        back_up();
}

void Polish::accept(const Proposal& proposal) {
    legs_.resize(proposal.leg + 1);
    const Leg& leg = legs_.back();
    const std::span route{proposal.draft.route};
    played_.resize(leg.first_tick);
    append(played_, route);

    const std::size_t kept = route.size() - std::min(route.size(), lead_in_ticks);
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

void Polish::seek_guide(const Crew& crew) {
    new_guide_->advance(crew);
    if (!new_guide_->over() && new_guide_->work() < work_per_guide) return;
    const std::optional<Route> way = new_guide_->way();
    new_guide_.reset();
    if (way)
        follow_guide(*way);
    else
        back_up();
}

}  // namespace pushdown::solver
