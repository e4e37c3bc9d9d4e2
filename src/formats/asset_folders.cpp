#include "formats/asset_folders.hpp"

#include <algorithm>

namespace pushdown {
namespace {

bool is_there(const Path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown);
}

/// The file's name within the folder, or nothing if it is not in there.
Path name_within(const Path& folder, const Path& file) {
    const auto whole = [](const Path& path) { return absolute(path).lexically_normal(); };
    const Path name = whole(file).lexically_relative(whole(folder));
    return name.empty() || *name.begin() == ".." ? Path{} : name;
}

}  // namespace

Path AssetFolders::find(const Path& name) const {
    return !own.empty() && is_there(own / name) ? own / name : built_in / name;
}

std::vector<Path> AssetFolders::places(const Path& file) const {
    if (own.empty()) return {file};
    // The built-in folder first, since it may lie within the user's.
    for (const Path* folder : {&built_in, &own}) {
        const Path name = name_within(*folder, file);
        if (!name.empty()) return {own / name, built_in / name};
    }
    return {file};
}

std::vector<Path> AssetFolders::places(const std::vector<Path>& files) const {
    std::vector<Path> all;
    for (const Path& file : files) std::ranges::move(places(file), std::back_inserter(all));
    return all;
}

Path AssetFolders::resolve(const Path& file) const {
    const std::vector<Path> all = places(file);
    const auto found = std::ranges::find_if(all, is_there);
    return found == all.end() ? file : *found;
}

AssetFolders AssetFolders::for_map(const Path& map) const {
    return dropped.has(map) ? *this : AssetFolders{built_in, own, origin};
}

Path AssetFolders::locate(const Path& file) const {
    Path found = resolve(file);
    const bool is_found = is_there(found);
    if (dropped.empty() || (is_found && name_within(built_in, found).empty())) return found;
    if (Path other = dropped.namesake(file); !other.empty()) return other;
    const Path folder = file.parent_path().filename();
    if (is_found || (folder != "tiles" && folder != copied_tiles_name)) return found;
    return find("tiles" / file.filename());
}

}  // namespace pushdown
