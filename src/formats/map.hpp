// Tiled maps, as XML or JSON.
#pragma once

#include "formats/asset_folders.hpp"
#include "formats/scenery.hpp"
#include "game/level.hpp"

namespace pushdown {

struct Map {
    Scenery scenery;
    Level level;
    std::vector<std::string> warnings;
    std::vector<Path> files;  ///< The map, and every tileset, template and image that it uses.

    /// Tiled's coordinates for the level's top left. Zero unless the map is infinite.
    Vec2 origin;
};

/// Goes by what is in the file, since a map and a sheet can both be named .json.
bool is_from_tiled(const Path& file);

/// Whether it is a tileset or a template, which Tiled may save as .xml or .json, as it does maps.
bool is_part_of_map(const Path& file);

Map read_map(const Path& file, const AssetFolders& folders = {});

}  // namespace pushdown
