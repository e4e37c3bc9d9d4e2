// The game's stages, where its files are, and the loading of a map to play.
#pragma once

#include "formats/asset_folders.hpp"
#include "formats/map.hpp"
#include "formats/shipped.hpp"
#include "formats/stages.hpp"

namespace pushdown {

struct Assets : AssetFolders, StageList {
    /// Refuses a folder of the user's own that is not there, and a list of stages that is wrong.
    explicit Assets(Path built_in_folder, Path own_folder = {});

    Fingerprints shipped = shipped_fingerprints();  ///< What best times are set on.

    Path attract() const { return find("attract.txt"); }
    Path par(const std::string& stage) const { return find("par" / to_path(stage + ".txt")); }

    /// The built-in numbers, under the user's, under those from the hero's slices.
    Tuning tuning() const;

    /// Where `save` writes.
    Path tuning_file() const { return top() / "tuning.toml"; }

    /// The user's file gains only the numbers that differ, and none that a slice gives.
    void save(const Tuning& tuning) const;

    /// In any letter case. Null if no stage has the name.
    const Stage* stage(std::string_view name) const;

    /// Null after the last.
    const Stage* after(const Stage& stage) const {
        return &stage == &stages.back() ? nullptr : &stage + 1;
    }

    /// The last of the game's own stages, which the ending follows.
    const Stage& finale() const;

    /// In lower case, if it is a stage's name or that of the practice map.
    std::optional<std::string> built_in_level(std::string_view name) const;

    /// The tune for a stage or any other level. Empty for silence.
    std::string music(std::string_view level) const;

    /// Takes a stage's name, in any letter case, or a file.
    Path level(std::string_view name) const;

    /// Of each stage, as its files are now.
    Fingerprints fingerprints() const;
};

/// A map that has a level.
struct PlayableMap {
    std::string name;  ///< As a recording's header gives it: a stage's name, or an absolute path.
    Level level;
    Scenery scenery;
    std::vector<Path> files;  ///< With the places where a file of the user's would replace one.
    Vec2 origin;              ///< As in Map.
    std::vector<std::string> warnings;
};

/// These two print the map's warnings to standard error.
Map read_map_and_warn(const Path& file, const AssetFolders& folders);
PlayableMap load_map(const Assets& assets, std::string_view name);

}  // namespace pushdown
