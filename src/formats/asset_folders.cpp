#include "formats/asset_folders.hpp"

#include <algorithm>

namespace pushdown {
namespace {

bool is_there(const Path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown);
}

}  // namespace

Path AssetFolders::find(const Path& name) const {
    return !own.empty() && is_there(own / name) ? own / name : built_in / name;
}

std::vector<Path> AssetFolders::places(const Path& file) const {
    if (own.empty()) return {file};
    const auto whole = [](const Path& path) { return absolute(path).lexically_normal(); };
    // The built-in folder first, since it may lie within the user's.
    for (const Path* folder : {&built_in, &own}) {
        const Path name = whole(file).lexically_relative(whole(*folder));
        if (!name.empty() && *name.begin() != "..") return {own / name, built_in / name};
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

}  // namespace pushdown
