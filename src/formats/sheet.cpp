#include "formats/sheet.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"

namespace pushdown {
namespace {

using std::chrono::milliseconds;

const auto& find(const auto& map, std::string_view name, std::string_view kind, const Path& file) {
    if (const auto found = map.find(name); found != map.end()) return found->second;
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.push_back(entry.first);
    throw FileError(file, fmt::format("the {} {} is missing; found {}", kind, quote(name),
                                      names.empty() ? "none" : listed(names)));
}

}  // namespace

const Animation& Sheet::animation(std::string_view tag) const {
    return find(tags, tag, "tag", file);
}

const Frame& Sheet::frame(std::string_view tag, milliseconds age) const {
    const Animation& playing = animation(tag);
    if (playing.loops) age %= length(tag);
    for (const std::size_t index : playing.frames) {
        age -= frames[index].duration;
        if (age < milliseconds{}) return frames[index];
    }
    return frames[playing.frames.back()];
}

milliseconds Sheet::length(std::string_view tag) const {
    milliseconds total{};
    for (const std::size_t index : animation(tag).frames) total += frames[index].duration;
    return total;
}

Point Sheet::point(const Frame& frame, std::string_view slice) const {
    const Rect& area = find(frame.slices, slice, "slice", file);
    return {area.x, area.y};
}

}  // namespace pushdown
