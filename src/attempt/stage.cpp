#include "attempt/stage.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"
#include "formats/tuning_file.hpp"

namespace pushdown {

std::optional<std::size_t> stage_number(std::string_view name) {
    for (std::size_t number = 0; number < stage_names.size(); ++number)
        if (lower_case(name) == stage_names[number]) return number;
    return std::nullopt;
}

Path Assets::level(std::string_view name) const {
    if (const auto number = stage_number(name))
        return folder / "levels" / fmt::format("{}.tmx", stage_names[*number]);
    Path file = to_path(name);
    if (!file.has_extension() && !std::filesystem::exists(file))
        throw FileError{
            file, fmt::format("no such file, and \"{}\" is not a built-in level: those are {}",
                              name, listed(stage_names))};
    return file;
}

std::vector<Fingerprint> Assets::fingerprints() const {
    const Tuning values = read_tuning(tuning());
    std::vector<Fingerprint> all;
    all.reserve(stage_names.size());
    for (const std::string_view name : stage_names)
        all.push_back(fingerprint(load_map(*this, name).level, values));
    return all;
}

Map read_map_and_warn(const Path& file) {
    Map map = read_map(file);
    for (const std::string& warning : map.warnings) fmt::print(stderr, "warning: {}\n", warning);
    return map;
}

PlayableMap load_map(const Assets& assets, std::string_view name) {
    const Path file = assets.level(name);
    Map map = read_map_and_warn(file);
    const auto number = stage_number(name);
    return {number ? std::string{stage_names[*number]} : to_text(std::filesystem::absolute(file)),
            std::move(map.level),
            std::move(map.scenery),
            std::move(map.files),
            map.origin,
            std::move(map.warnings)};
}

}  // namespace pushdown
