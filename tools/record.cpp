// record [--same-buttons] [STAGE...]: has the bot play each stage along tests/replays/STAGE.route,
// and saves tests/replays/STAGE.txt. A route is lines of "COLUMN ROW", counted from 0; "#" starts a
// comment. With --same-buttons there is no search: only the hashes are made again.
#include <fmt/format.h>

#include <sstream>

#include "attempt/attempt.hpp"
#include "attempt/stage.hpp"
#include "formats/tuning_file.hpp"
#include "tools/bot.hpp"

namespace pushdown {
namespace {

std::vector<Cell> read_route(const Path& file) {
    std::vector<Cell> route;
    std::istringstream lines{read_file(file, std::size_t{1} << 20)};
    std::size_t number = 0;
    for (std::string line; ++number, std::getline(lines, line);) {
        std::istringstream words{line.substr(0, line.find('#'))};
        if ((words >> std::ws).eof()) continue;
        Cell& cell = route.emplace_back();
        if (!(words >> cell.column >> cell.row))
            throw FileError{file, number, "expected a column and a row"};
    }
    return route;
}

enum class Way : std::uint8_t { search, same_buttons };

void record(const std::string& name, Way way) {
    const Path source = to_path(PUSHDOWN_SOURCE_DIR);
    const Assets assets{source / "assets"};
    const Path replays = source / "tests" / "replays";
    Attempt attempt{name, load_map(assets, name).level, assets.tuning()};
    const std::vector<Buttons> run =
        way == Way::same_buttons
            ? read_script(replays / (name + ".txt")).buttons
            : find_way(attempt.level(), attempt.tuning(), read_route(replays / (name + ".route")));
    for (const Buttons buttons : run) attempt.step(buttons);
    if (!attempt.world().cleared) throw std::runtime_error{"the buttons no longer clear it"};

    const std::string recording = format_script(attempt.recording());
    write_file(replays / (name + ".txt"), recording);
    if (name == assets.stages.front().name) write_file(assets.attract(), recording);
    fmt::print("{}: cleared in {:.1f} s, with {} of {} parcels\n", name,
               attempt.world().tick.seconds(), attempt.world().parcels.size(),
               attempt.level().parcels.size());
}

}  // namespace
}  // namespace pushdown

int main(int argc, char** argv) {
    using namespace pushdown;
    std::vector<std::string> names(argv + 1, argv + argc);
    const Way way = std::erase(names, "--same-buttons") > 0 ? Way::same_buttons : Way::search;
    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    if (names.empty())
        for (const Stage& stage : assets.stages) names.push_back(stage.name);
    int exit_code = EXIT_SUCCESS;
    for (const std::string& name : names) {
        try {
            record(name, way);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", name.c_str(), error.what());
            exit_code = EXIT_FAILURE;
        }
    }
    return exit_code;
}
