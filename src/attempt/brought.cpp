#include "attempt/brought.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

bool was_picked(const Drop& drop, const Path& file) {
    return std::ranges::binary_search(drop.picked, file);
}

bool is_map(const Path& file, const Drop& drop) {
    const std::string kind = extension_of(file);
    if (kind == ".tmx" || kind == ".tmj") return true;
    if (kind == ".tsx" || kind == ".tsj" || kind == ".tx" || kind == ".tj") return false;
    return (kind == ".json" || kind == ".xml" || was_picked(drop, file)) && is_from_tiled(file) &&
           !is_part_of_map(file);
}

/// Even one that is broken further on, so that the player is told of the fault.
bool has_recording_header(const Path& file) {
    const std::string start = read_start(file, limits::kibibyte);
    std::string_view text = start;
    text.remove_prefix(std::min(text.find_first_not_of("\xef\xbb\xbf"), text.size()));
    std::string_view line;
    while (!text.empty() && line.empty()) {
        std::string_view with_comment = take_until(text, "\r\n");
        line = trimmed(take_until(with_comment, "#"));
    }
    return lower_case(take_until(line, blanks)) == "pushdown" && to_whole<int>(trimmed(line));
}

bool is_script(const Path& file) try {
    return !read_script(file).buttons.empty();
} catch (const FileError&) {
    return false;
}

/// A folder of assets has recordings of its own, for the title and for ghosts.
std::vector<Path> recordings_in(const Drop& drop) {
    std::vector<Path> found;
    std::ranges::copy_if(drop.picked, std::back_inserter(found), [](const Path& file) {
        const bool failed_to_save = extension_of(file) == ".txt" && !has_content(file);
        return failed_to_save || has_recording_header(file) || is_script(file);
    });
    if (found.empty() && drop.assets.empty())
        std::ranges::copy_if(drop.files, std::back_inserter(found), has_recording_header);
    return found;
}

/// Whether it is among the dropped assets, and just as it is among the built-in ones.
bool is_as_shipped(const Path& map, const Assets& assets) {
    const Path shipped = assets.places(map).back();
    return shipped != map && exists(shipped) &&
           read_file(shipped, limits::map_bytes) == read_file(map, limits::map_bytes);
}

/// Those that were themselves dropped, or else all that are new.
std::vector<Path> maps_in(const Drop& drop, const Assets& assets) {
    std::vector<Path> found;
    for (const Path& file : drop.files) {
        if (!found.empty() && was_picked(drop, found.front()) && !was_picked(drop, file)) break;
        if (is_map(file, drop) && (was_picked(drop, file) || !is_as_shipped(file, assets)))
            found.push_back(file);
    }
    return found;
}

/// The first that the assets add, or else the first whose map they change.
const Stage* new_stage(const Assets& assets, const std::vector<Path>& maps) {
    auto found = std::ranges::find(assets.stages, true, &Stage::added);
    if (found == assets.stages.end())
        found = std::ranges::find_if(assets.stages, [&](const Stage& stage) {
            return std::ranges::count(maps, assets.level(stage.name)) > 0;
        });
    return found == assets.stages.end() ? nullptr : &*found;
}

/// The recording may have been made anywhere, so a map that came with it is matched by name.
std::string level_of(const Replay& replay, const Path& file, const std::vector<Path>& maps,
                     const Assets& assets) {
    std::string named = replay.script().level.value_or("");
    if (named.empty()) return maps.empty() ? replay.level(assets) : to_text(maps.front());
    const bool is_stage = assets.built_in_level(named).has_value();
    if (is_stage && assets.origin != Assets::Origin::command_line) return named;

    const Path name = written_path(named);
    if (const Path map = assets.dropped.namesake(name); !map.empty()) return to_text(map);
    for (const Path& map : maps)
        if (lower_case(to_text(map.stem())) == lower_case(named)) return to_text(map);
    if (std::error_code unknown;
        is_stage || is_regular_file(to_path(replay.level(assets)), unknown))
        return replay.level(assets);
    if (maps.size() == 1) return to_text(maps.front());  // Renamed, as a download may be.
    throw FileError{file, fmt::format("it was played on {}; drop that together with it",
                                      quote(to_text(name.filename())))};
}

std::string first_of(const std::vector<Path>& files, std::string_view kind) {
    if (files.size() < 2) return "";
    return fmt::format("{} is the first of {} {}. To play another, drop it.",
                       to_text(files.front().filename()), files.size(), kind);
}

[[noreturn]] void refuse_drop(const Drop& drop) {
    for (const Path& file : drop.picked)
        if (extension_of(file) == ".txt") read_script(file);  // Which says what is wrong with it.
    const std::string_view advice =
        "Drop a recording, a Tiled map with its tilesets and images, or a folder or zip of assets.";
    if (drop.files.size() != 1)
        throw std::runtime_error{fmt::format("There is nothing to play in that. {}", advice)};
    throw FileError{drop.files.front(), fmt::format("this cannot be played. {}", advice)};
}

Assets assets_for(const Drop& drop, const Assets& launched) {
    Assets assets = drop.assets.empty() ? launched : Assets{launched.built_in, drop.assets};
    assets.shipped = launched.shipped;
    assets.dropped = DroppedFiles{drop.files};
    if (!drop.assets.empty())
        assets.origin =
            drop.is_copy(drop.assets) ? Assets::Origin::copied : Assets::Origin::dropped;
    return assets;
}

}  // namespace

Brought make_sense_of(const Drop& drop, const Assets& launched, const Assets& in_use) {
    Brought brought;
    const Assets assets = assets_for(drop, launched);
    const std::vector<Path> maps = maps_in(drop, assets);
    const std::vector<Path> recordings = recordings_in(drop);
    if (!drop.assets.empty() || !maps.empty()) brought.assets = assets;

    // A folder with a map and many recordings is where someone works on that map.
    if (!recordings.empty() &&
        (recordings.size() == 1 || maps.empty() || was_picked(drop, recordings.front()))) {
        const Path& file = recordings.front();
        Script script = read_script(file);
        brought.level = level_of({script, file}, file, maps, brought.assets.value_or(in_use));
        script.level = brought.level;
        brought.replay.emplace(std::move(script), file.filename());
        brought.remark = first_of(recordings, "recordings");
        return brought;
    }
    if (!brought.assets) refuse_drop(drop);

    const bool names_a_map = !maps.empty() && was_picked(drop, maps.front());
    const Stage* stage = drop.assets.empty() || names_a_map ? nullptr : new_stage(assets, maps);
    if (stage != nullptr || maps.empty()) {
        brought.level = (stage != nullptr ? *stage : assets.stages.front()).name;
        brought.remark = "These assets are in use until you drop others, or start the game afresh.";
    } else {
        brought.level = to_text(maps.front());
        brought.remark = first_of(maps, "maps");
    }
    return brought;
}

}  // namespace pushdown
