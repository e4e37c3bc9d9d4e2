// Takes the twitching and the dawdling out of a route: it tries small edits, and keeps each that
// saves effort and still gets there.
#pragma once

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
    struct Edit {
        enum class Kind : std::uint8_t { cut, let_go, like_before, like_after };
        Kind kind;
        std::size_t from;
        std::size_t to;
        Buttons buttons;
    };

    void plan_sweep();
    void plan_cuts(std::size_t length);
    void plan_smoothing(Buttons buttons);
    Route edited(const Edit& edit) const;

    const Stretch& stretch_;
    Route route_;
    std::vector<World> keyframes_;  ///< So that no try has to begin at the start.

    /// Those of one sweep. The last is tried first, so that a cut does not move the others.
    std::vector<Edit> edits_;
    std::size_t sweep_ = 0;
    int passes_left_ = 4;
    bool pass_saved_ = false;
};

}  // namespace pushdown::solver
