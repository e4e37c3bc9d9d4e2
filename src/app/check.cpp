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
#include "view/fixtures.hpp"

namespace pushdown {
namespace {

void draw_whole(const Path& file, Scenery scenery, const Level& level, const Path& picture,
                const Assets& assets) try {
    require_drawable(file, level.grid.size());
    const Tuning tuning = assets.tuning();
    write_png(picture, whole_picture(Landscape{std::move(scenery)},
                                     {begin(level, tuning), level, tuning}, Art{assets})
                           .image());
} catch (const std::bad_alloc&) {
    throw FileError{file, fmt::format("there is not enough memory for a picture of {} x {} pixels",
                                      level.grid.size().x, level.grid.size().y)};
}

std::string check_level(const Path& file, const std::optional<Path>& picture,
                        const Assets& assets) {
    Map map = read_map_and_warn(file, assets);
    if (picture) Output{"--picture", "a PNG image", is_png}.require(*picture, map.files, assets);
    const Level& level = map.level;
    if (const auto lack = PackagedFonts{}.lack_in(level, map.scenery))
        fmt::print(stderr, "warning: {}: {}\n", to_text(file), *lack);
    if (picture)
        draw_whole(file, std::move(map.scenery), level, *picture, assets);
    else [[maybe_unused]]
        const Landscape loaded{std::move(map.scenery)};
    if (const auto cause = dead_end(level))
        fmt::print(stderr, "warning: {}: the level has no way to end: {}\n", to_text(file), *cause);
    return fmt::format("a level of {} x {} tiles (creatures: {}, other things: {})",
                       level.grid.columns(), level.grid.rows(), level.creatures.size(),
                       level.things.size() + level.fixtures.size());
}

std::string check_script(const Path& file, const Assets& assets) {
    Replay replay = Replay::read(file);
    Simulation game{load_map(assets, replay.level(assets)).level, assets.tuning()};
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

void throw_if_any(const std::vector<std::string>& problems) {
    std::string lines;
    for (const std::string& problem : problems)
        lines.append(lines.empty() ? "" : "\n").append(problem);
    if (!lines.empty()) throw std::runtime_error{lines};
}

/// With the maps and tunes of the entries in one list.
std::vector<std::string> stage_problems(const Assets& assets, const Path& list) {
    std::vector<std::string> problems;
    const auto lack_of = [&](const std::string& tune) -> std::optional<std::string> {
        if (tune.empty() || exists(assets.tune(tune))) return std::nullopt;
        return fmt::format("there is no tune {}", quote("music/" + tune + ".ogg"));
    };
    for (const std::string& tune : std::set{assets.title_music, assets.ending_music})
        if (const auto lack = lack_of(tune)) problems.emplace_back(FileError{list, *lack}.what());
    for (const Stage& stage : assets.stages) {
        if (stage.file != list) continue;
        const auto blame = [&](std::string_view cause) {
            return std::string{
                FileError{list, stage.line, fmt::format("stage {}: {}", quote(stage.name), cause)}
                    .what()};
        };
        if (const auto lack = lack_of(stage.music.value_or(""))) problems.push_back(blame(*lack));
        if (const auto lack = PackagedFonts{}.lack_in(stage.caption))
            fmt::print(stderr, "warning: {}\n", blame(*lack));
        try {
            check_level(assets.level(stage.name), std::nullopt, assets);
        } catch (const FileError& error) {
            problems.push_back(blame(error.what()));
        }
    }
    return problems;
}

/// As if its folder were given to --assets.
std::string check_stage_list(const Path& file, const Path& built_in) {
    Assets assets{built_in};
    const Path folder = file.has_parent_path() ? file.parent_path() : Path{"."};
    if (std::error_code unknown; !equivalent(folder, built_in, unknown)) assets.own = folder;
    static_cast<StageList&>(assets) = read_stage_list(file, assets);
    throw_if_any(stage_problems(assets, file));
    std::string order;
    int act = 0;
    for (const Stage& stage : assets.stages) {
        const bool opens_act = std::exchange(act, stage.act) != stage.act;
        order += (opens_act ? fmt::format("\n  act {}: ", act) : ", ") + stage.name;
    }
    return fmt::format("a list that makes {} stages:{}", assets.stages.size(), order);
}

/// Lists all that the game would have to do without.
void require_whole(const Assets& assets) {
    Art art{assets};
    art.read_all();
    for (const std::string& note : art.borrowed) fmt::print("{}\n", note);
    std::vector<std::string> problems = art.missing;
    std::ranges::move(sound_problems(assets), std::back_inserter(problems));
    std::ranges::move(stage_problems(assets, assets.find(stage_list_name)),
                      std::back_inserter(problems));
    assets.tuning();
    throw_if_any(problems);
}

std::string check(const CheckCommand& command, const Assets& assets) {
    const std::string name = to_text(command.file);
    const Path file = assets.built_in_level(name) ? assets.level(name) : command.file;
    const std::string kind = extension_of(file);

    if (std::filesystem::is_directory(file)) {
        require_whole(Assets{assets.built_in, file});
        return "assets with every sprite and sound that the game plays";
    }
    if (kind == ".png")
        throw FileError{file, "an image: check the sheet (.json) or the level (.tmx) that uses it"};
    if (kind == ".tmx" || kind == ".tmj" || is_from_tiled(file))
        return check_level(file, command.picture, assets);
    if (command.picture) throw FileError{file, "--picture needs a level: a Tiled map"};
    if (kind == ".json") {
        const Sheet sheet = read_sheet(file, assets);
        // One of the game's own must also have every tag that the game plays.
        if (std::error_code other; equivalent(file, assets.sheet(to_text(file.stem())), other))
            require_whole(assets);
        return fmt::format("a sheet of {} frames and {} tags", sheet.frames.size(),
                           sheet.tags.size());
    }
    if (kind != ".toml") return check_script(file, assets);
    if (is_stage_list(file)) return check_stage_list(file, assets.built_in);
    read_tuning(file);
    return "a tuning";
}

}  // namespace

void run(const CheckCommand& command, const Assets& assets) {
    fmt::print("{}: ok: {}\n", to_text(command.file), check(command, assets));
}

}  // namespace pushdown
