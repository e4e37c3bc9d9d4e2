// A folder of the user's own, laid over the built-in assets.
#pragma once

#include <vector>

#include "formats/file.hpp"

namespace pushdown {

struct AssetFolders {
    Path built_in;
    Path own;  ///< Empty if there is none.

    /// Where changes are saved.
    const Path& top() const { return own.empty() ? built_in : own; }

    /// The user's file of this name, such as "sprites/hud.json", or else the built-in one.
    Path find(const Path& name) const;
    Path sheet(std::string_view name) const { return find(Path{"sprites"} / name += ".json"); }
    Path tune(std::string_view name) const { return find("music" / to_path(name) += ".ogg"); }

    /// For a file that another names: if it is in either folder, the same as `find`.
    Path resolve(const Path& file) const;

    /// The file's place in each folder, whether it is there or not: a change to either counts.
    std::vector<Path> places(const Path& file) const;
    std::vector<Path> places(const std::vector<Path>& files) const;
};

}  // namespace pushdown
