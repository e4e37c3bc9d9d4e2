// A folder of the user's own, laid over the built-in assets.
#pragma once

#include <vector>

#include "formats/dropped_files.hpp"

namespace pushdown {

/// Where `pushdown new-level` puts a map's copies of the shipped tiles.
inline constexpr std::string_view copied_tiles_name = "pushdown-tiles";

struct AssetFolders {
    /// How `own` came: by --assets, as a dropped folder, or as a copy that the game will remove.
    enum class Origin : std::uint8_t { command_line, dropped, copied };

    Path built_in;
    Path own;  ///< Empty if there is none.
    Origin origin = Origin::command_line;
    DroppedFiles dropped;  ///< Every file of the drop that is in use.

    /// Where changes are saved.
    const Path& top() const { return own.empty() ? built_in : own; }

    /// The user's file of this name, such as "sprites/hud.json", or else the built-in one.
    Path find(const Path& name) const;
    Path sheet(std::string_view name) const { return find(Path{"sprites"} / name += ".json"); }
    Path tune(std::string_view name) const { return find("music" / to_path(name) += ".ogg"); }

    /// For a file that another names: if it is in either folder, the same as `find`.
    Path resolve(const Path& file) const;

    /// Only a map that was dropped may use the files that were.
    AssetFolders for_map(const Path& map) const;

    /// For a file that a map names. Dropped files have lost their folders, so it may be one of
    /// those by its name alone, or else the shipped tiles that it was a copy of.
    Path locate(const Path& file) const;

    /// The file's place in each folder, whether it is there or not: a change to either counts.
    std::vector<Path> places(const Path& file) const;
    std::vector<Path> places(const std::vector<Path>& files) const;
};

}  // namespace pushdown
