// What `pushdown solve` tells a designer, in words and as a picture.
#pragma once

#include "solver/solver.hpp"
#include "view/landscape.hpp"

namespace pushdown {

class SolveReport {
public:
    /// `origin` is the map's, so that places are given as Tiled shows them.
    SolveReport(const solver::Puzzle& puzzle, const solver::Solver& solver, Vec2 origin);

    std::string success() const;
    std::string failure() const;
    Image picture(Scenery scenery, const Art& art) const;

private:
    std::string place(Vec2 feet) const;
    std::vector<const Thing*> never_reached() const;

    solver::Puzzle puzzle_;
    const solver::Coverage& coverage_;
    Vec2 origin_;
    World start_;
    solver::Route route_;  ///< To the end, or as near as the search came.
    World end_;
    bool measured_;  ///< The slack of a rough route would say nothing of the level.
    std::optional<solver::Moment> tightest_;
};

}  // namespace pushdown
