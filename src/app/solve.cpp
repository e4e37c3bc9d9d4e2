// pushdown solve
#include <fmt/format.h>

#include <csignal>

#include "app/commands.hpp"
#include "app/dead_end.hpp"
#include "app/output.hpp"
#include "app/recorder.hpp"
#include "app/solve_report.hpp"
#include "attempt/attempt.hpp"
#include "platform/platform.hpp"
#include "solver/solver.hpp"

namespace pushdown {
namespace {

volatile std::sig_atomic_t interrupted = 0;

class Stopwatch {
public:
    double seconds() const {
        return platform::Seconds{std::chrono::steady_clock::now() - start_}.count();
    }

private:
    platform::Instant start_ = std::chrono::steady_clock::now();
};

/// One line of a terminal that is written over, and is gone at the end.
void show_progress(std::string_view text) {
    if (platform::errors_go_to_terminal()) fmt::print(stderr, "\r{:<60}\r", text);
}

/// Works until `done`, the time limit or Ctrl+C.
void work_until(auto done, solver::Solver& solver, const Stopwatch& watch, double limit) {
    const auto crew = solver::Crew::of_every_core();
    for (double shown = 0; !done() && interrupted == 0 && watch.seconds() < limit;) {
        solver.advance(crew);
        if (watch.seconds() < shown + 0.1) continue;
        shown = watch.seconds();
        show_progress(fmt::format("{:.0f} s: {}", shown, solver.progress()));
    }
    show_progress("");
}

void write_recording(const PlayableMap& map, const Tuning& tuning, const solver::Route& route,
                     const std::optional<Path>& file) {
    const std::string text = format_script(recording_of(map.name, map.level, tuning, route));
    if (file) {
        write_file(*file, text);
        return;
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::runtime_error{"cannot write the recording to standard output"};
}

}  // namespace

void run(const SolveCommand& command, const Assets& assets) {
    PlayableMap map = load_map(assets, command.level);
    if (command.out) {
        Output{"--out", "a recording", is_recording}.require(*command.out, map.files, assets);
        map.files.push_back(*command.out);
    }
    if (command.picture) {
        Output{"--picture", "a PNG image", is_png}.require(*command.picture, map.files, assets);
        require_drawable(assets.level(command.level), map.level.grid.size());
    }
    if (const auto cause = dead_end(map.level))
        fmt::print(stderr, "warning: the level has no way to end: {}\n", *cause);

    const Tuning tuning = assets.tuning();
    const solver::Puzzle puzzle{map.level, tuning, {command.unhurt, command.all}};
    solver::Solver solver{puzzle, begin(map.level, tuning), solver::Seed{command.seed}};
    const Stopwatch watch;
    std::signal(SIGINT, [](int) { interrupted = 1; });
    work_until([&] { return solver.over() || solver.polish(); }, solver, watch, command.seconds);
    const double searched = watch.seconds();
    if (solver.polish()) fmt::print(stderr, "found a way in {:.2f} s\n", searched);
    work_until([&] { return solver.over(); }, solver, watch, command.seconds);
    std::signal(SIGINT, SIG_DFL);

    const SolveReport report{puzzle, solver, map.origin};
    if (solver.polish() && interrupted == 0)
        write_recording(map, tuning, solver.polish()->route(), command.out);
    if (command.picture)
        write_png(*command.picture, report.picture(std::move(map.scenery), Art{assets}));
    if (!solver.polish())
        throw std::runtime_error{
            fmt::format("no way found in {:.1f} s\n{}", searched, report.failure())};
    if (interrupted != 0)
        throw std::runtime_error{
            "stopped before the run was shortened, so no recording was written"};
    if (!solver.over())
        fmt::print(stderr,
                   "warning: time ran out before the run was shortened; give more --seconds\n");
    fmt::print(stderr, "{}\n", report.success());
}

}  // namespace pushdown
