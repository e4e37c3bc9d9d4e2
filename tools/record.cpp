// record [--same-buttons] [STAGE...]: makes each stage's pinned runs again. Buttons that still make
// a fair run are kept, and for the rest the solver plays. With --same-buttons all are kept, and
// only the hashes are made again.
#include <fmt/format.h>

#include "attempt/attempt.hpp"
#include "attempt/stage.hpp"
#include "solver/compass.hpp"
#include "solver/solver.hpp"
#include "verify/pinned_runs.hpp"

namespace pushdown {
namespace {

using solver::Route;

constexpr std::uint64_t most_seeds = 4;
constexpr solver::Work most_work = 60'000'000;

enum class Way : std::uint8_t { solve, same_buttons };

bool meets_goal(const solver::Puzzle& puzzle, const Route& route) {
    const World start = begin(puzzle.level, puzzle.tuning);
    const World end = puzzle.after(start, route);
    const solver::Target target = solver::level_end(puzzle, start);
    return target.reached(end) && !target.lost(end);
}

Ticks slack_of(const solver::Puzzle& puzzle, const Route& route, Ticks enough) {
    const auto moment = tightest_moment(puzzle, begin(puzzle.level, puzzle.tuning), route, enough);
    return moment ? moment->slack : enough;
}

Route solve(const solver::Puzzle& puzzle, solver::Seed seed) {
    solver::Solver solver{puzzle, begin(puzzle.level, puzzle.tuning), seed};
    while (!solver.over() && solver.search().work() < most_work)
        solver.advance(solver::Crew::of_every_core());
    if (!solver.polish())
        throw std::runtime_error{"no way found; pushdown solve --picture shows why"};
    return solver.polish()->route();
}

/// The fairest that it finds. Whether that is fair enough is for verify to say.
Route fair_route(const solver::Puzzle& puzzle, Route route, Ticks enough) {
    Ticks slack = meets_goal(puzzle, route) ? slack_of(puzzle, route, enough) : Ticks{};
    for (std::uint64_t seed = 0; seed < most_seeds && slack < enough; ++seed) {
        Route other = solve(puzzle, solver::Seed{seed});
        if (const Ticks more = slack_of(puzzle, other, enough); more > slack) {
            slack = more;
            route = std::move(other);
        }
    }
    return route;
}

void record(const Assets& assets, const std::string& name, Way way) {
    const Level level = load_map(assets, name).level;
    const Tuning tuning = assets.tuning();
    for (const PinnedRun& run : {parcel_run, main_run}) {
        const Path file = run.file(name);
        const solver::Puzzle puzzle{level, tuning, run.goal};
        Route route = exists(file) ? read_script(file).buttons : Route{};
        if (way == Way::solve) route = fair_route(puzzle, std::move(route), run.least_slack);
        if (!meets_goal(puzzle, route)) throw std::runtime_error{"the buttons no longer clear it"};

        const std::string recording = format_script(recording_of(name, level, tuning, route));
        create_directories(file.parent_path());
        write_file(file, recording);
        if (name == assets.stages.front().name && run.goal.all_parcels)
            write_file(assets.attract(), recording);
        fmt::print("{}/{}.txt: {} ticks\n", run.folder, name, route.size());
    }
}

}  // namespace
}  // namespace pushdown

int main(int argc, char** argv) {
    using namespace pushdown;
    std::vector<std::string> names(argv + 1, argv + argc);
    const Way way = std::erase(names, "--same-buttons") > 0 ? Way::same_buttons : Way::solve;
    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    if (names.empty())
        for (const Stage& stage : assets.stages) names.push_back(stage.name);
    int exit_code = EXIT_SUCCESS;
    for (const std::string& name : names) {
        try {
            record(assets, name, way);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", name.c_str(), error.what());
            exit_code = EXIT_FAILURE;
        }
    }
    return exit_code;
}
