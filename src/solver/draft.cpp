#include "solver/draft.hpp"

namespace pushdown::solver {
namespace {

constexpr Work work_per_search = 100'000;
constexpr std::size_t cache_per_search = 8 * mebibyte;

}  // namespace

Drafter::Drafter(Stretch stretch, Seed seed) : stretch_(std::move(stretch)), dice_(seed) {
    stretch_.puzzle.meter = &work_;
    search_.emplace(stretch_.puzzle, stretch_.puzzle.after(stretch_.start, stretch_.lead_in),
                    stretch_.target, dice_.seed(), cache_per_search);
}

void Drafter::advance(Work work) {
    for (allowed_ += work; !over() && work_ < allowed_;) (this->*task_)();
}

bool Drafter::may_beat(const Draft& other) const {
    if (stretch_.target.most_hits < other.hits) return true;
    if (gauge_) return stretch_.effort(gauge_->route()) < other.effort;
    constexpr double still_to_be_cut = 1.1;
    return shortener_ && stretch_.effort(shortener_->route()) < other.effort * still_to_be_cut;
}

void Drafter::search() {
    search_->advance({.batch = 1});
    if (!search_->over() && work_ < work_per_search) return;
    task_ = nullptr;
    if (const auto way = search_->way()) {
        Route route = stretch_.lead_in;
        append(route, *way);
        shortener_.emplace(stretch_, std::move(route));
        task_ = &Drafter::shorten;
    }
    search_.reset();
}

void Drafter::shorten() {
    shortener_->advance();
    if (!shortener_->over()) return;
    gauge(shortener_->route(), stretch_.lead_in.size());
    shortener_.reset();
    task_ = &Drafter::widen;
}

void Drafter::widen() {
    const bool no_better = draft_ && gauge_->slack() <= draft_->slack;
    if (!no_better && !gauge_->over()) {
        gauge_->advance();
        return;
    }
    if (!no_better) {
        const Route& route = gauge_->route();
        draft_ = {.route = route,
                  .hits = stretch_.puzzle.after(stretch_.start, route).score.hits_taken,
                  .slack = gauge_->slack(),
                  .effort = stretch_.effort(route)};
        if (const auto& tightest = gauge_->tightest()) tight_tick_ = tightest->tick;
    }
    if (auto other = nudged()) {
        gauge(std::move(*other), stretch_.lead_in.size());
    } else {
        gauge(draft_->route, comfortable_slack.count);
        task_ = &Drafter::measure_lead_in;
    }
}

void Drafter::measure_lead_in() {
    if (gauge_->next() < stretch_.lead_in.size()) {
        gauge_->advance();
        return;
    }
    draft_->lead_in_slack = gauge_->slack();
    task_ = nullptr;
}

void Drafter::gauge(Route route, std::size_t first) {
    gauge_.emplace(stretch_.puzzle, stretch_.start, std::move(route), first, comfortable_slack);
}

/// The draft with its tight press retimed, or one that leads up to it.
std::optional<Route> Drafter::nudged() {
    const Route& route = draft_->route;
    const int first = std::max(static_cast<int>(stretch_.lead_in.size()), 1);
    while (draft_->slack < comfortable_slack && nudges_left_-- > 0) {
        int tick = static_cast<int>(tight_tick_);
        for (int back = dice_.between(0, 3); back > 0 && tick > first;) {
            --tick;
            if (route[tick] != route[tick - 1]) --back;
        }
        const int by = std::max(dice_.between(-3, 7), first - tick);
        if (by == 0) continue;
        if (auto other = stretch_.follow(delayed(route, tick, by))) return other;
    }
    return std::nullopt;
}

}  // namespace pushdown::solver
