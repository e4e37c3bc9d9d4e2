#include "formats/timeline.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::aseprite {
namespace {

/// Aseprite's own Item Filename is "{title} ({layer}) #{tag} {frame}.{extension}". It has the layer
/// and the tag only when they are split, and the frame only where there are several.
struct EntryName {
    std::string_view stem;  ///< Up to the tag or the frame.
    const TagRange* tag = nullptr;
    std::optional<std::size_t> number;
};

using TagsByName = std::map<std::string_view, const TagRange*>;

std::string_view without_extension(std::string_view name) {
    const std::size_t dot = name.find_last_not_of("abcdefghijklmnopqrstuvwxyz");
    return dot != std::string_view::npos && name[dot] == '.' ? name.substr(0, dot) : name;
}

/// Splits "hero #run" into "hero" and that tag, if there is one.
EntryName split_tag(std::string_view stem, const TagsByName& tags) {
    const std::size_t mark = stem.rfind('#');
    const auto tag = mark == std::string_view::npos ? tags.end() : tags.find(stem.substr(mark + 1));
    if (tag == tags.end()) return {stem};
    return {trimmed(stem.substr(0, mark)), tag->second};
}

EntryName parse_name(std::string_view text, const TagsByName& tags) {
    text = without_extension(text);
    // The 2 of "#attack 2" may belong to a tag of one frame.
    if (const EntryName lone = split_tag(text, tags);
        lone.tag != nullptr && lone.tag->from == lone.tag->to)
        return lone;
    const std::size_t digits = text.find_last_not_of("0123456789") + 1;
    EntryName name = split_tag(trimmed(text.substr(0, digits)), tags);
    name.number = to_whole<std::size_t>(text.substr(digits));
    return name;
}

std::size_t number_of(const EntryName& name) {
    return name.number.value_or(0);
}

Timeline in_order(std::size_t entries) {
    Timeline frames(entries);
    for (std::size_t entry = 0; entry < entries; ++entry) frames[entry] = {entry};
    return frames;
}

/// Split Tags counts from the start of each tag, and gives a frame again for each tag that it is
/// in.
Timeline by_tag(std::span<const EntryName> names, std::size_t tagged) {
    Timeline frames(tagged);
    for (std::size_t entry = 0; entry < names.size(); ++entry) {
        auto& layers = frames[names[entry].tag->from + number_of(names[entry])];
        if (layers.empty() || names[layers.front()].tag == names[entry].tag)
            layers.push_back(entry);
    }
    return frames;
}

/// Split Tags under an Item Filename of the user's own: one tag's frames follow another's.
Timeline tag_after_tag(std::span<const TagRange> tags, std::size_t tagged) {
    Timeline frames(tagged);
    for (std::size_t entry = 0; const TagRange& tag : tags)
        for (std::size_t frame = tag.from; frame <= tag.to; ++frame) frames[frame] = {entry++};
    return frames;
}

Timeline by_number(std::span<const EntryName> names, std::size_t length) {
    Timeline frames(length);
    for (std::size_t entry = 0; entry < names.size(); ++entry)
        frames[number_of(names[entry])].push_back(entry);
    return frames;
}

bool is_from_aseprite(const Export& sheet) {
    const std::string app = lower_case(sheet.app);
    const std::string& name = sheet.names.front();
    return app.find("aseprite") != std::string::npos ||
           app.find("libresprite") != std::string::npos || name.ends_with(".ase") ||
           name.ends_with(".aseprite");
}

}  // namespace

Timeline timeline_of(const Export& sheet) {
    const std::size_t entries = sheet.names.size();
    if (!is_from_aseprite(sheet)) return in_order(entries);

    TagsByName tags;
    std::size_t tagged = 0;  // The frames up to the end of the last tag.
    std::size_t in_tags = 0;
    for (const TagRange& tag : sheet.tags) {
        tags[tag.name] = &tag;
        tagged = std::max(tagged, tag.to + 1);
        in_tags += tag.to - tag.from + 1;
    }
    std::vector<EntryName> names;
    names.reserve(entries);
    for (const std::string& name : sheet.names) names.push_back(parse_name(name, tags));
    const auto all = [&](auto test) { return std::ranges::all_of(names, test); };

    if (all([](const EntryName& name) {
            return name.tag != nullptr && number_of(name) <= name.tag->to - name.tag->from;
        }))
        return by_tag(names, tagged);

    const std::size_t last = number_of(std::ranges::max(names, {}, number_of));
    if (last >= limits::json_items) return in_order(entries);
    const bool numbered = all([](const EntryName& name) { return name.number.has_value(); });
    const bool rising = numbered && std::ranges::adjacent_find(names, std::greater_equal{},
                                                               number_of) == names.end();
    const bool layered = all([](const EntryName& name) { return name.stem.ends_with(')'); });
    if (layered || (numbered && !rising && sheet.layers > 1 && tagged > 0 && tagged <= last + 1))
        return by_number(names, std::max(tagged, last + 1));
    if (!rising) return in_tags == entries ? tag_after_tag(sheet.tags, tagged) : in_order(entries);

    // An Item Filename may count from 1, and some 1.2 releases move the tags up over empty frames.
    const bool gapless = last - number_of(names.front()) + 1 == entries;
    if ((gapless && tagged <= entries) || (tagged == entries && sheet.version.starts_with("1.2")))
        return in_order(entries);

    // A sprite may end in empty frames. But with no other sign of Ignore Empty, a tag that lies
    // wholly past the end means that only some frames were exported.
    const auto starts_past_end = [&](const TagRange& tag) { return tag.from > last; };
    const bool partial = gapless && std::ranges::any_of(sheet.tags, starts_past_end);
    return by_number(names, partial ? last + 1 : std::max(tagged, last + 1));
}

}  // namespace pushdown::aseprite
