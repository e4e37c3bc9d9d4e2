// How exact a route's timing has to be.
//
// A press's slack is the number of ticks in a row on which it could be made, by a player who then
// carries on sensibly: who may time the later presses differently and steer, but has no second go.
// They get through if they are back on the route at its next footing, with no more hits and no
// fewer parcels. Letting go of a button is measured in the same way.
#pragma once

#include "solver/puzzle.hpp"

namespace pushdown::solver {

/// Slack is counted no further than this.
inline constexpr Ticks ample_slack{9};

/// A tick on which the buttons change.
struct Moment {
    Ticks tick;  ///< The world's, as it first sees the change.
    Vec2 place;
    Buttons pressed;
    Buttons released;
    Ticks early;  ///< How much sooner would do.
    Ticks late;

    Ticks slack() const { return early + late + Ticks{1}; }
};

/// The first with the least slack, of those after the `settled` ticks. None if all have ample.
std::optional<Moment> tightest_moment(const Puzzle& puzzle, const World& start, const Route& route,
                                      std::size_t settled = 0);

/// The route with the change on one of its ticks made sooner or later, and all that follows with
/// it.
Route shifted(Route route, Buttons held_before, std::size_t tick, int by);

}  // namespace pushdown::solver
