#include "solver/shortener.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t keyframe_ticks = 16;
constexpr std::array<std::size_t, 5> cut_lengths{64, 32, 16, 8, 4};

}  // namespace

Shortener::Shortener(const Stretch& stretch, Route route)
    : stretch_(stretch), route_(std::move(route)), keyframes_{stretch.start} {
    for (const Button button : all_buttons)
        edits_.push_back({Edit::Kind::let_go, stretch.lead_in.size(), route_.size(), {button}});
}

void Shortener::advance() {
    const Edit edit = edits_.back();
    edits_.pop_back();
    Route route = edited(edit);
    if (stretch_.effort(route) < stretch_.effort(route_)) {
        const std::size_t frame = edit.from / keyframe_ticks;
        while (keyframes_.size() <= frame) {
            const auto ticks =
                std::span{route_}.subspan((keyframes_.size() - 1) * keyframe_ticks, keyframe_ticks);
            keyframes_.push_back(stretch_.puzzle.after(keyframes_.back(), ticks));
        }
        auto arrived = stretch_.follow(std::move(route), keyframes_[frame], frame * keyframe_ticks);
        if (arrived && stretch_.effort(*arrived) < stretch_.effort(route_)) {
            route_ = std::move(*arrived);
            keyframes_.resize(frame + 1);
            pass_saved_ = true;
        }
    }
    while (edits_.empty() && passes_left_ > 0) plan_sweep();
}

/// A pass is a sweep for each length of cut, one for each button, and one for the steering.
void Shortener::plan_sweep() {
    const std::size_t sweep = sweep_++;
    if (sweep < cut_lengths.size()) {
        plan_cuts(cut_lengths.at(sweep));
    } else if (const std::size_t index = sweep - cut_lengths.size(); index < all_buttons.size()) {
        if (!steering.has(all_buttons.at(index))) plan_smoothing({all_buttons.at(index)});
    } else if (index == all_buttons.size()) {
        plan_smoothing(steering);
    } else {
        sweep_ = 0;
        passes_left_ = std::exchange(pass_saved_, false) ? passes_left_ - 1 : 0;
    }
}

void Shortener::plan_cuts(std::size_t length) {
    const std::size_t stride = length > 16 ? length / 2 : length;
    for (std::size_t from = stretch_.lead_in.size(); from + length < route_.size();
         from += stride) {
        // A wait for something cannot be cut, but it can be spent standing still.
        if (length >= 32)
            edits_.push_back({Edit::Kind::let_go, from, from + length, Buttons::from_bits(~0U)});
        edits_.push_back({Edit::Kind::cut, from, from + length, {}});
    }
}

void Shortener::plan_smoothing(Buttons buttons) {
    for (std::size_t from = stretch_.lead_in.size(), to = from; from < route_.size(); from = to) {
        while (to < route_.size() && (route_[to] & buttons) == (route_[from] & buttons)) ++to;
        edits_.push_back({Edit::Kind::let_go, from, to, buttons});
        if (buttons == steering) edits_.push_back({Edit::Kind::like_after, from, to, buttons});
        edits_.push_back({Edit::Kind::like_before, from, to, buttons});
    }
}

Route Shortener::edited(const Edit& edit) const {
    Route route = route_;
    if (edit.from >= route.size()) return route;
    const std::size_t to = std::min(edit.to, route.size());
    if (edit.kind == Edit::Kind::cut) {
        route.erase(route.begin() + static_cast<std::ptrdiff_t>(edit.from),
                    route.begin() + static_cast<std::ptrdiff_t>(to));
        return route;
    }
    Buttons held;
    if (edit.kind == Edit::Kind::like_before && edit.from > 0) held = route[edit.from - 1];
    if (edit.kind == Edit::Kind::like_after && to < route.size()) held = route[to];
    hold(route, edit.from, to, edit.buttons, held);
    return route;
}

}  // namespace pushdown::solver
