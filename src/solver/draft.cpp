#include "solver/draft.hpp"

namespace pushdown::solver {
namespace {

constexpr Work work_per_draft = 100'000;

}  // namespace

Drafter::Drafter(Stretch stretch, const std::optional<Route>& known, Seed seed)
    : stretch_(std::move(stretch)), dice_(seed) {
    if (auto route = known ? stretch_.follow(*known) : std::nullopt)
        shortener_.emplace(stretch_, std::move(*route));
    else
        search_.emplace(stretch_.puzzle, stretch_.puzzle.after(stretch_.start, stretch_.lead_in),
                        stretch_.target, dice_.seed());
}

void Drafter::advance() {
    if (search_) {
        search();
    } else if (gauge_ && gauging_lead_in_) {
        measure_lead_in();
    } else if (gauge_) {
        measure();
    } else if (shortener_ && !shortener_->over()) {
        shortener_->advance();
    } else if (shortener_) {
        gauge_.emplace(stretch_.puzzle, stretch_.start, shortener_->route(),
                       stretch_.lead_in.size(), comfortable_slack);
        shortener_.reset();
    }
}

void Drafter::search() {
    search_->advance({.batch = 1});
    if (const auto way = search_->way()) {
        Route route = stretch_.lead_in;
        append(route, *way);
        shortener_.emplace(stretch_, std::move(route));
    }
    if (search_->over() || search_->work() > work_per_draft) search_.reset();
}

void Drafter::measure_lead_in() {
    if (gauge_->next() < stretch_.lead_in.size()) {
        gauge_->advance();
        return;
    }
    draft_->lead_in_slack = gauge_->slack();
    gauge_.reset();
}

void Drafter::measure() {
    const bool no_better = draft_ && gauge_->slack() <= draft_->slack;
    if (!no_better && !gauge_->over()) {
        gauge_->advance();
        return;
    }
    if (!no_better) {
        const Route& route = gauge_->route();
        draft_ = {route,
                  stretch_.puzzle.after(stretch_.start, route).score.hits_taken,
                  gauge_->slack(),
                  {},
                  stretch_.effort(route)};
        if (const auto& tightest = gauge_->tightest()) tight_tick_ = tightest->tick;
    }
    nudge();
}

/// Retimes the tight press or one that leads up to it, and has that measured.
void Drafter::nudge() {
    const Route& route = draft_->route;
    const int first = std::max(static_cast<int>(stretch_.lead_in.size()), 1);
    while (draft_->slack < comfortable_slack && nudges_left_-- > 0) {
        int tick = static_cast<int>(tight_tick_);
        for (int back = dice_.between(0, 3); back > 0 && tick > first;) {
            --tick;
            if (route[tick] != route[tick - 1]) --back;
        }
        const int by = std::max(dice_.between(-3, 7), first - tick);
        if (auto other = by != 0 ? stretch_.follow(delayed(route, tick, by)) : std::nullopt) {
            gauge_.emplace(stretch_.puzzle, stretch_.start, std::move(*other), first,
                           comfortable_slack);
            return;
        }
    }
    gauging_lead_in_ = true;
    gauge_.emplace(stretch_.puzzle, stretch_.start, route, comfortable_slack.count,
                   comfortable_slack);
}

}  // namespace pushdown::solver
