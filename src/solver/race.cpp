#include "solver/race.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t first_runners = 4;
constexpr std::size_t most_runners = 16;
constexpr std::size_t most_entries = 24;
constexpr Work work_per_extra_pair = 150'000;
constexpr Work work_for_one_tick = 200'000;

/// About as much as three of a search's outings.
constexpr std::size_t work_per_job = 400;

}  // namespace

bool Race::has_room() const {
    const std::size_t lanes =
        first_runners + 2 * static_cast<std::size_t>(work_ / work_per_extra_pair);
    return !is_won() && entered_ < most_entries && runners_.size() < std::min(lanes, most_runners);
}

/// The tighter the best draft is, the more work a better one is worth.
bool Race::is_won() const {
    if (!best_) return false;
    const Draft& draft = best_->draft;
    const Ticks wanting =
        std::max(comfortable_slack - draft.slack, lead_in_slack_ - draft.lead_in_slack);
    return work_ >= work_for_one_tick * wanting.count * wanting.count;
}

void Race::enter(Scope scope, Stretch stretch, Seed seed) {
    runners_.emplace_back(scope, std::move(stretch), seed);
    ++entered_;
}

void Race::advance(const Crew& crew) {
    std::vector<Drafter*> drafters;
    for (Runner& runner : runners_) drafters.push_back(&runner.drafter);
    const auto slice = static_cast<Work>(crew.batch * work_per_job);
    crew.share(drafters.size(),
               [&](std::size_t index) { drafters[index]->advance(slice / std::ssize(drafters)); });
    work_ += slice;

    for (const auto& [scope, drafter] : runners_)
        if (drafter.over() && drafter.draft()) consider(scope, *drafter.draft());
    runners_.remove_if([&](const Runner& runner) {
        if (runner.drafter.over()) return true;
        return is_won() && !(runner.scope == best_->scope && runner.drafter.may_beat(best_->draft));
    });
}

void Race::consider(Scope scope, const Draft& draft) {
    const bool is_as_safe = best_ && draft.risk() == best_->draft.risk();
    if (is_as_safe ? scope == best_->scope && draft.effort < best_->draft.effort
                   : !best_ || draft.risk() < best_->draft.risk())
        best_ = {scope, draft};
}

}  // namespace pushdown::solver
