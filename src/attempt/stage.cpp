#include "attempt/stage.hpp"

#include <fmt/format.h>

#include "formats/hero_sheets.hpp"
#include "formats/text.hpp"
#include "formats/tuning_file.hpp"

namespace pushdown {
namespace {

/// What the top folder's tuning.toml lies over, if that is the user's.
std::optional<Tuning> tuning_beneath(const Assets& assets) {
    if (assets.own.empty()) return std::nullopt;
    return read_tuning(assets.built_in / "tuning.toml");
}

Tuning tuning_in_files(const Assets& assets) {
    const std::optional<Tuning> beneath = tuning_beneath(assets);
    return beneath && !exists(assets.tuning_file()) ? *beneath
                                                    : read_tuning(assets.tuning_file(), beneath);
}

}  // namespace

std::optional<std::string> built_in_level(std::string_view name) {
    std::string lower = lower_case(name);
    if (!stage_number(name) && lower != "practice") return std::nullopt;
    return lower;
}

std::optional<std::size_t> stage_number(std::string_view name) {
    for (std::size_t number = 0; number < stage_names.size(); ++number)
        if (lower_case(name) == stage_names[number]) return number;
    return std::nullopt;
}

Assets::Assets(Path built_in_folder, Path own_folder)
    : AssetFolders{std::move(built_in_folder), std::move(own_folder)} {
    if (own.empty()) return;
    if (!is_directory(own)) throw FileError{own, "there is no such folder of assets"};
    if (std::error_code unknown; equivalent(own, built_in, unknown)) own.clear();
}

Tuning Assets::tuning() const {
    return retuned(tuning_in_files(*this), turns_from_slices(*this));
}

void Assets::save(const Tuning& tuning) const {
    std::vector<DialTurn> kept = turns_from_slices(*this);
    const std::vector<DialTurn> in_files = turns_of(tuning_in_files(*this));
    for (DialTurn& turn : kept) turn = in_files[turn.dial];
    save_tuning(tuning_file(), retuned(tuning, kept), tuning_beneath(*this));
}

Path Assets::level(std::string_view name) const {
    if (const auto known = built_in_level(name)) return find(fmt::format("levels/{}.tmx", *known));
    Path file = to_path(name);
    if (!file.has_extension() && !std::filesystem::exists(file))
        throw FileError{
            file,
            fmt::format("no such file, and \"{}\" is not a built-in level: those are practice, {}",
                        name, listed(stage_names))};
    return file;
}

std::vector<Fingerprint> Assets::fingerprints() const {
    const Tuning values = tuning();
    std::vector<Fingerprint> all;
    all.reserve(stage_names.size());
    for (const std::string_view name : stage_names)
        all.push_back(fingerprint(load_map(*this, name).level, values));
    return all;
}

Map read_map_and_warn(const Path& file, const AssetFolders& folders) {
    Map map = read_map(file, folders);
    for (const std::string& warning : map.warnings) fmt::print(stderr, "warning: {}\n", warning);
    return map;
}

PlayableMap load_map(const Assets& assets, std::string_view name) {
    const Path file = assets.level(name);
    Map map = read_map_and_warn(file, assets);
    return {built_in_level(name).value_or(to_text(std::filesystem::absolute(file))),
            std::move(map.level),
            std::move(map.scenery),
            assets.places(map.files),
            map.origin,
            std::move(map.warnings)};
}

}  // namespace pushdown
