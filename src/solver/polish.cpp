#include "solver/polish.hpp"

#include "solver/compass.hpp"

namespace pushdown::solver {
namespace {

/// Longer than a jump and the watch on it, so that no press before it depends on the new leg.
constexpr std::size_t lead_in_ticks = 80;

constexpr Work work_per_guide = 4'000'000;
constexpr std::size_t most_guides_lost = 8;
constexpr std::size_t most_legs_kept = 32;

/// How many seconds behind, and how many legs ahead, each pair of a race's drafters takes in.
constexpr std::array<std::pair<std::size_t, std::size_t>, 10> reaches{
    {{0, 0}, {0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {2, 0}, {1, 0}, {3, 0}}};

}  // namespace

Polish::Polish(const Puzzle& puzzle, const World& start, const Route& rough, Seed seed)
    : puzzle_(puzzle), dice_(seed), legs_{{.start = start, .hits = start.score.hits_taken}} {
    follow(rough);
}

double Polish::share_done() const {
    const std::size_t left = guide_->at(guide_->last()).tick - guide_->at(waypoint_).tick;
    return static_cast<double>(played_.size()) / static_cast<double>(played_.size() + left + 1);
}

void Polish::follow(const Route& rough) {
    route_ = played_;
    append(route_, rough);
    guide_ = std::make_unique<const Guide>(puzzle_, latest(), rough);
    waypoint_ = 0;
}

void Polish::advance(const Crew& crew) {
    if (new_guide_) {
        seek_guide(crew);
        return;
    }
    while (race_.has_room()) enter_drafter();
    race_.advance(crew);
    if (!race_.over()) return;
    if (const std::optional<Race::Result> best = std::exchange(race_, Race{}).best())
        accept(*best);
    else
        back_up();
}

void Polish::enter_drafter() {
    const std::size_t number = race_.entered();
    const auto [behind, ahead] = reaches.at(number / 2 % reaches.size());
    Scope scope{legs_since(behind * ticks_per_second), waypoint_};
    for (std::size_t leg = 0; leg <= ahead; ++leg) scope.goal = guide_->leg_after(scope.goal);
    const Leg& leg = legs_[legs_.size() - 1 - scope.legs_redone];

    // The guide's way may hurt, or be tight, so some drafters are to find their own.
    Target target = guide_->target(scope.goal);
    const int guide_hits = guide_->at(scope.goal).hits - guide_->at(waypoint_).hits;
    target.most_hits = number % 2 == 0 ? legs_.back().hits + guide_hits : leg.hits;
    if (number % 4 == 3) target.example = nullptr;
    race_.enter(scope, {puzzle_, leg.start, leg.lead_in, std::move(target)}, dice_.seed());
}

/// How many of the finished legs it takes to go so far back.
std::size_t Polish::legs_since(std::size_t ticks_ago) const {
    const auto leg = std::ranges::find_if(
        legs_.rbegin(), std::prev(legs_.rend()),
        [&](const Leg& each) { return each.first_tick + ticks_ago <= legs_.back().first_tick; });
    return leg - legs_.rbegin();
}

void Polish::accept(const Race::Result& result) {
    legs_.resize(legs_.size() - result.scope.legs_redone);
    const Leg& leg = legs_.back();
    const std::span route{result.draft.route};
    played_.resize(leg.first_tick);
    append(played_, route);

    const std::size_t settled = route.size() - std::min(route.size(), lead_in_ticks);
    legs_.push_back({puzzle_.after(leg.start, route.first(settled)), leg.first_tick + settled,
                     copy_of(route.subspan(settled)), result.draft.hits});
    if (legs_.size() > most_legs_kept) legs_.pop_front();
    waypoint_ = guide_->arrival(result.scope.goal, latest()).value();
    race_ = Race{result.draft.slack};
    if (over()) route_ = played_;
}

/// The guide cannot be followed from here. Each time, go farther back to look for another.
void Polish::back_up() {
    if (guides_lost_ == most_guides_lost) {
        waypoint_ = guide_->last();
        return;
    }
    legs_.resize(legs_.size() - legs_since(guides_lost_++ * 2 * ticks_per_second));
    played_.resize(legs_.back().first_tick);
    append(played_, legs_.back().lead_in);
    const World from = latest();
    new_guide_.emplace(puzzle_, from, level_end(puzzle_, from), dice_.seed());
}

void Polish::seek_guide(const Crew& crew) {
    new_guide_->advance(crew);
    if (!new_guide_->over() && new_guide_->work() < work_per_guide) return;
    const std::optional<Route> way = new_guide_->way();
    new_guide_.reset();
    if (way)
        follow(*way);
    else
        back_up();
}

}  // namespace pushdown::solver
