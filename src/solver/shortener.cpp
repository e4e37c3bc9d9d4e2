#include "solver/shortener.hpp"

namespace pushdown::solver {
namespace {

constexpr std::size_t keyframe_ticks = 16;

/// A try that is this many tiles from where the route was will not come right by chance.
constexpr double astray = 4;

}  // namespace

Shortener::Shortener(const Stretch& stretch, Route route)
    : stretch_(stretch),
      route_(std::move(route)),
      effort_(stretch.effort(route_)),
      path_(stretch.puzzle.path_of(stretch.start, route_)),
      keyframes_{stretch.start} {
    plan_sweep();
}

void Shortener::advance() {
    attempt(edits_.back());
    edits_.pop_back();
    plan_sweep();
}

void Shortener::plan_sweep() {
    while (edits_.empty() && passes_left_ > 0) {
        if (auto edits = sweep_of(route_, stretch_.lead_in.size(), sweep_++)) {
            edits_ = std::move(*edits);
        } else {
            sweep_ = 0;
            --passes_left_;
        }
    }
}

void Shortener::attempt(const Edit& edit) {
    if (edit.to > route_.size()) return;
    const std::optional<Route> middle = replacement(edit);
    if (!middle) return;
    Route route = copy_of(std::span{route_}.first(edit.from));
    append(route, *middle);
    const std::size_t join = route.size();
    append(route, std::span{route_}.subspan(edit.to));
    if (stretch_.effort(route) >= effort_) return;

    const std::size_t frame = edit.from / keyframe_ticks;
    std::vector<Vec2> path = path_;
    path.resize(frame * keyframe_ticks + 1);
    const auto keeps_near = [&](const World& world) {
        const std::size_t tick = path.size();
        path.push_back(world.hero.mover.feet);
        if (tick < join) return true;
        const Vec2 before = path_[std::min(edit.to + tick - join, route_.size())];
        return tiles_between(path.back(), before) < astray;
    };
    auto arrived = stretch_.follow(std::move(route), world_at(frame * keyframe_ticks), keeps_near);
    if (!arrived || stretch_.effort(*arrived) >= effort_) return;
    route_ = std::move(*arrived);
    effort_ = stretch_.effort(route_);
    path_ = std::move(path);
    keyframes_.resize(frame + 1);
}

std::optional<Route> Shortener::replacement(const Edit& edit) {
    const std::size_t length = edit.to - edit.from;
    if (edit.kind == Edit::Kind::cut) return Route{};
    if (edit.kind == Edit::Kind::hold) {
        Route route = copy_of(std::span{route_}.subspan(edit.from, length));
        hold(route, 0, length, edit.buttons, edit.held);
        return route;
    }
    std::optional<Route> route = walk(edit.from, edit.to);
    if (route && edit.kind == Edit::Kind::wait_and_walk)
        route->insert(route->begin(), length - route->size(), Buttons{});
    return route;
}

/// From where the route is on one tick to where it is on another, if that takes no longer.
std::optional<Route> Shortener::walk(std::size_t from, std::size_t to) {
    const Vec2 goal = path_[to];
    if (goal.y < path_[from].y - tile_size) return std::nullopt;
    const Facing way = goal.x < path_[from].x ? Facing::left : Facing::right;
    World world = world_at(from);
    if (!world.hero.mover.grounded) return std::nullopt;
    Route route;
    while ((goal.x - world.hero.mover.feet.x) * sign(way) > 2) {
        if (route.size() == to - from) return std::nullopt;
        route.push_back({way == Facing::left ? Button::left : Button::right});
        stretch_.puzzle.step(world, route.back());
    }
    return route;
}

World Shortener::world_at(std::size_t tick) {
    const auto onward = [&](std::size_t frame, std::size_t ticks) {
        return stretch_.puzzle.after(keyframes_[frame],
                                     std::span{route_}.subspan(frame * keyframe_ticks, ticks));
    };
    while (keyframes_.size() <= tick / keyframe_ticks)
        keyframes_.push_back(onward(keyframes_.size() - 1, keyframe_ticks));
    return onward(tick / keyframe_ticks, tick % keyframe_ticks);
}

}  // namespace pushdown::solver
