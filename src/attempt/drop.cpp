#include "attempt/drop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "formats/stages.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view tuning_name = "tuning.toml";

/// What the top of a folder of assets holds. A map's own folder may well have the last two.
constexpr std::array<std::string_view, 7> asset_parts{
    stage_list_name, tuning_name, "sprites", "sounds", "music", "levels", "tiles"};

bool is_asset_part(const Path& name) {
    return std::ranges::count(asset_parts, to_text(name)) > 0;
}

/// A download may have been renamed, as "tuning (1).toml".
Path name_among_assets(const Path& item) {
    if (extension_of(item) != ".toml" || !is_regular_file(item)) return item.filename();
    return is_stage_list(item) ? stage_list_name : tuning_name;
}

bool is_only_for_assets(const Path& item) {
    const Path name = name_among_assets(item);
    return is_asset_part(name) && name != "levels" && name != "tiles";
}

/// All that is within, but for litter. A link to a folder is not followed.
std::vector<Path> contents(const Path& folder, Tally& tally) {
    std::vector<Path> all;
    for (fs::recursive_directory_iterator each{folder}, end; each != end; ++each) {
        if (is_litter(each->path().filename())) {
            each.disable_recursion_pending();
            continue;
        }
        tally.add(each->is_regular_file() ? each->file_size() : 0);
        all.push_back(each->path());
    }
    std::ranges::sort(all);
    return all;
}

}  // namespace

Drop::Drop(std::span<const Path> dropped, Holds holds) {
    try {
        take(dropped, holds);
    } catch (const fs::filesystem_error& error) {
        throw FileError{error.path1().filename(), "cannot read it: " + error.code().message()};
    } catch (const FileError& error) {
        throw std::runtime_error{shortened(error.what())};
    }
}

void Drop::take(std::span<const Path> dropped, Holds holds) {
    std::vector<Path> items;
    for (const Path& each : dropped) {
        Path item = absolute(each).lexically_normal();
        if (!item.has_filename()) item = item.parent_path();
        beside_ = item.parent_path();
        items.push_back(holds == Holds::copies ? take_over(item) : item);
    }
    std::ranges::sort(items);
    gather_parts(items);
    for (const Path& item : items) add(item);
    files.insert(files.begin(), picked.begin(), picked.end());
}

bool Drop::is_copy(const Path& file) const {
    return !scratch_.path.empty() && to_text(file).starts_with(to_text(scratch_.path));
}

std::string Drop::shortened(std::string message) const {
    for (const Path& folder : {scratch_.path / "unpacked", scratch_.path / "copies", beside_}) {
        if (!folder.is_absolute() || !folder.has_relative_path()) continue;
        const std::string start = to_text(folder / "");
        for (auto at = message.find(start); at != std::string::npos; at = message.find(start, at))
            message.erase(at, start.size());
    }
    return message;
}

Path Drop::take_over(const Path& copy) {
    Path place = scratch_ / "copies" / copy.filename();
    create_directories(place.parent_path());
    rename(copy, place);
    return place;
}

/// What belongs at the top of a folder of assets, dropped without that folder, is copied into one.
void Drop::gather_parts(std::vector<Path>& items) {
    if (std::ranges::none_of(items, is_only_for_assets)) return;
    const Path folder = scratch_ / "unpacked" / "assets";
    create_directories(folder);
    Tally tally;
    std::erase_if(items, [&](const Path& item) {
        const Path name = name_among_assets(item);
        if (!is_asset_part(name)) return false;
        if (exists(folder / name))
            throw FileError{item.filename(), fmt::format("drop one {} at a time", to_text(name))};
        if (is_directory(item)) {
            create_directory(folder / name);
            for (const Path& each : contents(item, tally)) {
                const Path place = folder / name / each.lexically_relative(item);
                if (is_directory(each)) create_directory(place);
                if (is_regular_file(each)) copy_file(each, place);
            }
        } else {
            tally.add(file_size(item));
            copy_file(item, folder / name);
        }
        return true;
    });
    items.insert(items.begin(), folder);
}

void Drop::add(const Path& item) {
    if (is_directory(item)) {
        add_folder(item, tally_);
    } else if (!is_regular_file(item)) {
        throw FileError{item.filename(), "there is no such file or folder"};
    } else if (is_zip(item)) {
        const Path folder = scratch_ / "unpacked" / item.filename();
        unzip(item, folder, tally_);
        Tally counted_already;
        add_folder(folder, counted_already);
    } else {
        tally_.add(file_size(item));
        picked.push_back(item);
    }
}

void Drop::add_folder(const Path& folder, Tally& tally) {
    const auto depth = [](const Path& path) { return std::distance(path.begin(), path.end()); };
    Path top;
    for (const Path& each : contents(folder, tally)) {
        if (is_regular_file(each)) files.push_back(each);
        if (is_asset_part(each.filename()) && (top.empty() || depth(each) <= depth(top)))
            top = each.parent_path();
    }
    if (assets.empty()) assets = top;
}

Drop::Scratch::~Scratch() {
    std::error_code in_use;
    if (!path.empty()) remove_all(path, in_use);
}

Path Drop::Scratch::operator/(const Path& name) {
    while (path.empty()) {
        const Path fresh = fs::temp_directory_path().lexically_normal() /
                           fmt::format("pushdown-{:08x}", std::random_device{}());
        if (!create_directory(fresh)) continue;
        path = fresh;
        permissions(path, fs::perms::owner_all);
    }
    return path / name;
}

}  // namespace pushdown
