#include "solver/compass.hpp"
#include "solver/search.hpp"
#include "solver/slack.hpp"
#include "support/scene.hpp"
#include "verify/pinned_runs.hpp"
#include "verify/shipped.hpp"

namespace pushdown::fairness_test {
namespace {

using namespace solver;

TEST_CASE(
    "no stage's main route needs a press tighter than 5 ticks, and no parcel one tighter than 3") {
    for (const Stage& stage : shipped_assets().stages) {
        const Level level = load_map(shipped_assets(), stage.name).level;
        const World start = begin(level, shipped_tuning());
        for (const PinnedRun& run : {main_run, parcel_run}) {
            const Puzzle puzzle{level, shipped_tuning(), run.goal};
            const Route route = read_script(run.file(stage.name)).buttons;
            if (const auto moment = tightest_moment(puzzle, start, route, run.least_slack))
                FAIL_CHECK(to_text(run.file(stage.name)), ": a slack of ", moment->slack.count,
                           " at column ", cell_of(moment->place.x), ", row ",
                           cell_before(moment->place.y));
            CHECK(puzzle.after(start, route).cleared);
        }
    }
}

TEST_CASE("with its ability's pickup taken out, no way is found through a stage") {
    constexpr Work enough = 1'500'000;  // More than a first way through a stage takes.
    for (const Stage& stage : shipped_assets().stages) {
        Level level = load_map(shipped_assets(), stage.name).level;
        if (std::erase_if(level.things,
                          [](const Thing& thing) { return thing.is(things::ability); }) == 0)
            continue;
        const Puzzle puzzle{level, shipped_tuning(), {}};
        const World start = begin(level, shipped_tuning());
        Search search{puzzle, start, level_end(puzzle, start), {}};
        while (!search.over() && search.work() < enough) search.advance(Crew::of_every_core());
        CHECK_MESSAGE(!search.way(), stage.name);
    }
}

}  // namespace
}  // namespace pushdown::fairness_test
