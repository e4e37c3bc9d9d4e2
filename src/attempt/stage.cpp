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

Assets::Assets(Path built_in_folder, Path own_folder)
    : AssetFolders{std::move(built_in_folder), std::move(own_folder)},
      StageList{read_stage_list(built_in / stage_list_name)} {
    if (own.empty()) return;
    if (!is_directory(own)) throw FileError{own, "there is no such folder of assets"};
    if (std::error_code unknown; equivalent(own, built_in, unknown)) {
        own.clear();
    } else if (exists(own / stage_list_name)) {
        StageList::operator=(read_stage_list(own / stage_list_name, *this));
    }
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

const Stage* Assets::stage(std::string_view name) const {
    const auto found = std::ranges::find(stages, lower_case(name), &Stage::name);
    return found == stages.end() ? nullptr : &*found;
}

const Stage& Assets::finale() const {
    return *std::ranges::find(stages.rbegin(), stages.rend(), false, &Stage::added);
}

std::optional<std::string> Assets::built_in_level(std::string_view name) const {
    std::string lower = lower_case(name);
    if (stage(name) == nullptr && lower != practice_name) return std::nullopt;
    return lower;
}

std::string Assets::music(std::string_view level) const {
    for (const Stage* each : {stage(level), &stages.front()}) {
        if (each == nullptr) continue;
        if (each->music) return *each->music;
        if (exists(tune(each->name))) return each->name;
    }
    return "";
}

Path Assets::level(std::string_view name) const {
    if (const Stage* known = stage(name)) {
        // One that is in neither folder is missed in the folder that listed it.
        const Path file = find(known->map);
        return exists(file) ? file : known->file.parent_path() / known->map;
    }
    if (const auto known = built_in_level(name)) return find(fmt::format("levels/{}.tmx", *known));
    Path file = to_path(name);
    if (file.has_extension() || std::filesystem::exists(file)) return file;
    std::vector<std::string_view> names{practice_name};
    for (const Stage& each : stages) names.push_back(each.name);
    throw FileError{
        file, fmt::format("no such file, and \"{}\" is not a built-in level: those are {}", name,
                          listed(names))};
}

Fingerprints Assets::fingerprints() const {
    const Tuning values = tuning();
    Fingerprints all;
    for (const Stage& each : stages)
        all[each.name] = fingerprint(load_map(*this, each.name).level, values);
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
    return {assets.built_in_level(name).value_or(to_text(std::filesystem::absolute(file))),
            std::move(map.level),
            std::move(map.scenery),
            assets.places(map.files),
            map.origin,
            std::move(map.warnings)};
}

}  // namespace pushdown
