// Takes the twitching and the dawdling out of a route: it tries small edits, and keeps each that
// saves effort and still gets there.
#pragma once

#include "solver/edits.hpp"
#include "solver/stretch.hpp"

namespace pushdown::solver {

class Shortener {
public:
    /// `route` reaches the stretch's target.
    Shortener(const Stretch& stretch, Route route);

    /// Tries one edit.
    void advance();
    bool over() const { return edits_.empty(); }
    const Route& route() const { return route_; }

private:
    void plan_sweep();
    void attempt(const Edit& edit);
    std::optional<Route> replacement(const Edit& edit);
    std::optional<Route> walk(std::size_t from, std::size_t to);
    World world_at(std::size_t tick);

    const Stretch& stretch_;
    Route route_;
    Effort effort_;
    std::vector<Vec2> path_;        ///< Where the hero is before each tick, and at the end.
    std::vector<World> keyframes_;  ///< So that no try has to begin at the start.

    /// Those of one sweep. The last is tried first, so that a cut does not move the others.
    std::vector<Edit> edits_;
    std::size_t sweep_ = 0;
    int passes_left_ = 2;
};

}  // namespace pushdown::solver
