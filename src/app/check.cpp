// pushdown check
#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/dead_end.hpp"
#include "app/output.hpp"
#include "attempt/replay.hpp"
#include "attempt/simulation.hpp"
#include "formats/sheet.hpp"
#include "formats/text.hpp"
#include "formats/tuning_file.hpp"
#include "view/art.hpp"
#include "view/audio.hpp"
#include "view/landscape.hpp"

namespace pushdown {
namespace {

std::string check_level(const Path& file, const std::optional<Path>& picture,
                        const Assets& assets) {
    constexpr std::int64_t most_picture_tiles = 1 << 20;  // A gigabyte of pixels.
    Map map = read_map_and_warn(file);
    if (picture) Output{"--picture", "a PNG image", is_png}.require(*picture, map.files, assets);
    if (picture && std::int64_t{map.scenery.columns} * map.scenery.rows > most_picture_tiles)
        throw FileError{
            file, fmt::format("too large for a picture: {} x {} tiles, and the limit is {} in all",
                              map.scenery.columns, map.scenery.rows, most_picture_tiles)};
    const Landscape landscape{std::move(map.scenery)};
    if (picture) write_png(*picture, landscape.picture());
    const Level level = take_level(map);
    if (const auto cause = dead_end(level))
        fmt::print(stderr, "warning: {}: the level has no way to end: {}\n", to_text(file), *cause);
    return fmt::format("a level of {} x {} tiles (creatures: {}, other things: {})",
                       level.grid.columns(), level.grid.rows(), level.creatures.size(),
                       level.things.size());
}

std::string check_script(const Path& file, const Assets& assets) {
    Replay replay = Replay::read(file);
    Simulation game{load_map(assets, replay.level()).level, read_tuning(assets.tuning())};
    const World& world = game.world();
    if (replay.script().has_outdated_checks())
        fmt::print(stderr,
                   "warning: {}: a recording of format 1, whose hashes cannot be compared\n",
                   to_text(file));
    while (replay.play(game)) {
        if (const auto difference = replay.compare(world)) throw std::runtime_error{*difference};
    }
    return fmt::format("{} ticks, {} the level", world.tick.count,
                       world.cleared ? "clearing" : "not clearing");
}

/// Lists all that the game would have to do without.
void require_whole(const Assets& assets) {
    std::vector<std::string> problems = Art{assets.sprites()}.missing;
    std::ranges::move(sound_problems(assets.folder), std::back_inserter(problems));
    std::string lines;
    for (const std::string& problem : problems)
        lines.append(lines.empty() ? "" : "\n").append(problem);
    if (!lines.empty()) throw std::runtime_error{lines};
}

std::string check(const CheckCommand& command, const Assets& assets) {
    const std::string name = to_text(command.file);
    const Path file = stage_number(name) ? assets.level(name) : command.file;
    const std::string kind = lower_case(to_text(file.extension()));

    if (std::filesystem::is_directory(file / "sprites")) {
        require_whole({file});
        return "assets with every sprite and sound that the game plays";
    }
    if (kind == ".png")
        throw FileError{file, "an image: check the sheet (.json) or the level (.tmx) that uses it"};
    if (kind == ".tmx" || kind == ".tmj" || is_from_tiled(file))
        return check_level(file, command.picture, assets);
    if (command.picture) throw FileError{file, "--picture needs a level: a Tiled map"};
    if (kind == ".json") {
        const Sheet sheet = read_sheet(file);
        // One of the game's own must also have every tag that the game plays.
        if (std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(),
                                        assets.sprites()))
            require_whole(assets);
        return fmt::format("a sheet of {} frames and {} tags", sheet.frames.size(),
                           sheet.tags.size());
    }
    if (kind != ".toml") return check_script(file, assets);
    read_tuning(file);
    return "a tuning";
}

}  // namespace

void run(const CheckCommand& command, const Assets& assets) {
    fmt::print("{}: ok: {}\n", to_text(command.file), check(command, assets));
}

}  // namespace pushdown
