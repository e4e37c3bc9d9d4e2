// Reads a Sheet from the JSON that Aseprite exports.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

#include "formats/blend.hpp"
#include "formats/limits.hpp"
#include "formats/sheet.hpp"
#include "formats/text.hpp"
#include "formats/timeline.hpp"

namespace pushdown {
namespace {

constexpr int most_pixels = limits::image_side;
constexpr int most_milliseconds = 65'535;  // As in Aseprite.

/// Such as ".meta.slices[2]"; nothing if `wanted` is not within `from`.
std::optional<std::string> way_to(const nlohmann::json& wanted, const nlohmann::json& from) {
    if (&from == &wanted) return "";
    if (!from.is_structured()) return std::nullopt;
    for (auto item = from.begin(); item != from.end(); ++item)
        if (const auto rest = way_to(wanted, *item))
            return (from.is_object() ? '.' + item.key()
                                     : fmt::format("[{}]", item - from.begin())) +
                   *rest;
    return std::nullopt;
}

/// A value in a sheet. The JSON library keeps no line numbers, so errors give the way to it.
struct Value {
    const nlohmann::json& json;
    const nlohmann::json& root;
    const Path& file;

    [[noreturn]] void fail(std::string_view cause) const {
        const std::string way = way_to(json, root).value_or("");
        throw FileError(file,
                        fmt::format("{} {}", way.empty() ? "the sheet" : way.substr(1), cause));
    }

    [[noreturn]] void must_be(std::string_view wanted) const {
        fail(fmt::format("must be {}, not {}", wanted,
                         quote(json.is_string() ? json.get<std::string>() : json.dump())));
    }

    bool has(std::string_view key) const {
        const auto found = json.find(key);
        return found != json.end() && !found->is_null();
    }

    Value operator[](std::string_view key) const {
        if (!has(key)) fail(fmt::format("has no \"{}\", which Aseprite's JSON export gives", key));
        return {*json.find(key), root, file};
    }

    /// The items of a hash or an array; none if the key is missing.
    std::vector<Value> list(const char* key) const {
        std::vector<Value> items;
        if (!has(key)) return items;
        const Value all = (*this)[key];
        if (!all.json.is_structured()) all.must_be("a list");
        for (const nlohmann::json& item : all.json) items.push_back({item, root, file});
        return items;
    }

    std::string text() const {
        if (!json.is_string()) must_be("text");
        return json.get<std::string>();
    }

    std::string text_or_none(const char* key) const { return has(key) ? (*this)[key].text() : ""; }

    /// Aseprite writes some numbers as text.
    int whole(int least, int most) const {
        std::optional<double> number;
        if (json.is_number()) number = json.get<double>();
        if (json.is_string()) number = to_real(text());
        if (!number || *number < least || *number > most || *number != static_cast<int>(*number))
            must_be(fmt::format("a whole number from {} to {}", least, most));
        return static_cast<int>(*number);
    }

    Point place() const {
        return {(*this)["x"].whole(-most_pixels, most_pixels),
                (*this)["y"].whole(-most_pixels, most_pixels)};
    }

    Point size() const {
        return {(*this)["w"].whole(0, most_pixels), (*this)["h"].whole(0, most_pixels)};
    }
};

/// A hash of frames is in playing order and its keys are not, so it becomes what Array would give.
nlohmann::json as_array(nlohmann::json hash, std::span<const std::string> keys) {
    auto frames = nlohmann::json::array();
    for (const std::string& key : keys) {
        frames.push_back(std::move(hash[key]));
        if (frames.back().is_object()) frames.back()["filename"] = key;
    }
    return frames;
}

/// Follows the parser, to hold it to the limits and to note the order of a hash of frames.
struct ParseWatch {
    const Path& file;
    std::vector<std::size_t> open;  ///< How many items each unfinished list has had.
    std::vector<std::string> frame_keys;
    bool in_frames = false;

    bool operator()(int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
        using Event = nlohmann::json::parse_event_t;
        if (event == Event::key) {
            if (depth == 1) in_frames = parsed == "frames";
            if (depth == 2 && in_frames) frame_keys.push_back(parsed);
        } else if (event == Event::object_end || event == Event::array_end) {
            if (parsed.size() != open.back())
                throw FileError(file, "a name is used twice in one hash; export as Array instead");
            open.pop_back();
        } else {
            if (!open.empty() && ++open.back() > limits::json_items)
                throw FileError(file, too_many("items in one list", limits::json_items));
            if (event != Event::value) open.emplace_back();
            if (open.size() > limits::json_depth)
                throw FileError(file, too_many("lists inside each other", limits::json_depth));
        }
        return true;
    }
};

nlohmann::json parse_export(std::string_view text, const Path& file) {
    const auto cause = [](std::string_view what, std::string_view start_of_cause) {
        take_until(what, start_of_cause);
        return fmt::format("this is not valid JSON: {}", trimmed(what).substr(0, 200));
    };
    try {
        ParseWatch watch{file};
        auto sheet = nlohmann::json::parse(text, std::ref(watch));
        if (!watch.frame_keys.empty())
            sheet["frames"] = as_array(std::move(sheet["frames"]), watch.frame_keys);
        return sheet;
    } catch (const nlohmann::json::parse_error& error) {
        throw FileError(file, line_at(text, error.byte - 1), cause(error.what(), ":"));
    } catch (const nlohmann::json::exception& error) {
        throw FileError(file, cause(error.what(), "]"));
    }
}

/// Aseprite names the image only if it saves one too, and older releases give its whole path.
Path find_image(const Value& meta, const AssetFolders& folders) {
    const Path folder = meta.file.parent_path();
    const std::string written = meta.text_or_none("image");
    const Path named = written.empty() ? meta.file.stem() += ".png" : written_path(written);
    for (const Path& place : {folder / named, folder / named.filename()}) {
        const Path image = folders.resolve(place);
        if (std::error_code unknown; is_regular_file(image, unknown)) return image;
    }
    throw FileError(meta.file,
                    fmt::format("the image \"{}\" is missing{}", to_text(folder / named.filename()),
                                written.empty() ? "; tick Output File when exporting" : ""));
}

Frame read_entry(const Value& value, const Image& image, std::span<const Frame> earlier) {
    const Point place = value["frame"].place();
    const Point size = value["frame"].size();
    Frame entry{{place.x, place.y, size.x, size.y}};
    if (value.has("rotated") && value["rotated"].json != false)
        value.fail("is rotated; export the sheet without rotation");
    if (!entry.source.fits_in({image.width, image.height}))
        value["frame"].must_be(fmt::format("inside the {} x {} image", image.width, image.height));
    entry.duration = std::chrono::milliseconds(value["duration"].whole(1, most_milliseconds));
    entry.cell = value.has("sourceSize") ? value["sourceSize"].size() : size;
    if (!value.has("spriteSourceSize")) return entry;

    const Value drawn = value["spriteSourceSize"];
    entry.offset = drawn.place();
    // Inner Padding shows only as a margin of the same width all round.
    const Point margins = drawn.has("w") ? size - drawn.size() : Point{};
    if (margins.x > 0 && margins.x == margins.y && margins.x % 2 == 0)
        entry.source = entry.source.grown(-margins.x / 2);
    // With Merge Duplicates, some releases trim a linked cel and do not say so.
    if (margins.x < 0 || margins.y < 0) {
        const auto first = std::ranges::find(earlier, entry.source, &Frame::source);
        if (first != earlier.end()) entry.offset = first->offset;
    }
    return entry;
}

aseprite::Export read_export(const Value& root) {
    const Value meta = root["meta"];
    aseprite::Export sheet{.layers = meta.list("layers").size(),
                           .app = meta.text_or_none("app"),
                           .version = meta.has("version") ? meta["version"].json.dump() : ""};
    std::erase(sheet.version, '"');
    for (const Value& entry : root.list("frames"))
        sheet.names.push_back(entry.text_or_none("filename"));
    for (const Value& tag : meta.list("frameTags")) {
        constexpr int most = limits::json_items - 1;
        const int from = tag["from"].whole(0, most);
        sheet.tags.push_back({tag["name"].text(), static_cast<std::size_t>(from),
                              static_cast<std::size_t>(tag["to"].whole(from, most))});
    }
    return sheet;
}

/// Where a frame's layers are, together, in their cell.
Rect extent_of(std::span<const std::size_t> layers, std::span<const Frame> entries) {
    Point least = entries[layers.front()].offset;
    Point most = least;
    for (const std::size_t layer : layers) {
        const Frame& entry = entries[layer];
        least = {std::min(least.x, entry.offset.x), std::min(least.y, entry.offset.y)};
        most = {std::max(most.x, entry.offset.x + entry.source.width),
                std::max(most.y, entry.offset.y + entry.source.height)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

/// Gives the sheet a new image, with each frame's layers joined and the frames one below another.
void join_layers(Sheet& sheet, const aseprite::Timeline& timeline, std::span<const Frame> entries) {
    Image joined;
    std::int64_t pasted = 0;
    for (std::size_t index = 0; index < timeline.size(); ++index) {
        if (timeline[index].empty()) continue;
        const Rect extent = extent_of(timeline[index], entries);
        sheet.frames[index].offset = {extent.x, extent.y};
        sheet.frames[index].source = {0, joined.height, extent.width, extent.height};
        joined.width = std::max(joined.width, extent.width);
        joined.height += extent.height;
        pasted += std::int64_t{extent.width} * extent.height * std::ssize(timeline[index]);
    }
    const std::int64_t area = std::int64_t{joined.width} * joined.height;
    if (std::cmp_greater(std::max(area, pasted), limits::image_pixels))
        throw FileError(sheet.file, too_many("pixels in layers", limits::image_pixels) +
                                        "; untick Split Layers");

    joined.pixels.resize(static_cast<std::size_t>(area));
    for (std::size_t index = 0; index < timeline.size(); ++index) {
        const Frame& frame = sheet.frames[index];
        for (const std::size_t layer : timeline[index])
            paste(sheet.image, entries[layer].source, joined,
                  Point{0, frame.source.y} + entries[layer].offset - frame.offset);
    }
    sheet.image = std::move(joined);
}

void read_frames(Sheet& sheet, const Value& root, const aseprite::Export& exported) {
    std::vector<Frame> entries;
    for (const Value& entry : root.list("frames"))
        entries.push_back(read_entry(entry, sheet.image, entries));

    const aseprite::Timeline timeline = aseprite::timeline_of(exported);
    for (const auto& layers : timeline) {
        // An empty frame's duration is not exported, and its neighbour's is the best guess.
        const Frame& before = sheet.frames.empty() ? entries.front() : sheet.frames.back();
        sheet.frames.push_back(layers.empty()
                                   ? Frame{.cell = before.cell, .duration = before.duration}
                                   : entries[layers.front()]);
    }

    if (std::ranges::all_of(timeline, [](const auto& layers) { return layers.size() < 2; })) return;
    for (const Value& layer : root["meta"].list("layers"))
        if (layer.has("blendMode") && layer["blendMode"].json != "normal")
            layer.fail(fmt::format("has the blend mode {}; untick Split Layers",
                                   quote(layer["blendMode"].text())));
    join_layers(sheet, timeline, entries);
}

/// `room` is how many more frames the sheet's tags may play.
Animation read_tag(const Value& tag, const aseprite::TagRange& range, std::size_t& room) {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string direction = tag.has("direction") ? tag["direction"].text() : "forward";
    if (std::ranges::find(directions, direction) == directions.end())
        tag["direction"].must_be("one of " + listed(directions));
    const bool turns = direction.starts_with("pingpong");

    std::vector<std::size_t> pass(range.to - range.from + 1);
    std::iota(pass.begin(), pass.end(), range.from);
    if (direction.ends_with("reverse")) std::ranges::reverse(pass);

    // Each way of a ping-pong is one repeat, and the frame at a turn is shown once.
    const int repeats = tag.has("repeat") ? tag["repeat"].whole(0, limits::played_frames) : 0;
    Animation animation{{}, repeats == 0};
    for (int done = 0; done < std::max(repeats, animation.loops && turns ? 2 : 1); ++done) {
        animation.frames.insert(animation.frames.end(), pass.begin() + (turns && done > 0 ? 1 : 0),
                                pass.end());
        if (animation.frames.size() > room)
            throw FileError(tag.file, too_many("frames played by tags", limits::played_frames));
        if (turns) std::ranges::reverse(pass);
    }
    if (animation.loops && turns && animation.frames.size() > 1) animation.frames.pop_back();
    room -= animation.frames.size();
    return animation;
}

/// A key holds from its frame until the next key. One with no area hides the slice.
void read_slice(const Value& slice, std::vector<Frame>& frames) {
    std::map<std::size_t, std::optional<Rect>> keys;
    for (const Value& key : slice.list("keys")) {
        auto& area = keys[key["frame"].whole(0, limits::json_items)];
        const Point size = key["bounds"].size();
        if (size == Point{}) continue;
        const Point place = key["bounds"].place();
        area = {place.x, place.y, size.x, size.y};
    }

    const std::string name = lower_case(trimmed(slice["name"].text()));
    std::optional<Rect> area;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (keys.contains(index)) area = keys[index];
        if (area) frames[index].slices[name] = *area;
    }
}

}  // namespace

Sheet read_sheet(const Path& json, const AssetFolders& folders) try {
    const nlohmann::json parsed =
        parse_export(text_of(read_file(json, limits::sheet_bytes), json), json);
    const Value root{parsed, parsed, json};
    if (root["frames"].json.empty()) root.fail("has no frames");
    const Value meta = root["meta"];

    Sheet sheet{json, read_image(find_image(meta, folders), Palette::keep)};
    const aseprite::Export exported = read_export(root);
    read_frames(sheet, root, exported);

    std::size_t room = limits::played_frames;
    for (auto range = exported.tags.begin(); const Value& tag : meta.list("frameTags")) {
        const std::string name = lower_case(trimmed(range->name));
        if (sheet.has(name)) tag.fail(fmt::format("is a second tag named {}", quote(name)));
        if (range->to >= sheet.frames.size())
            tag.fail(
                fmt::format("({}) ends at frame {}, but the export ends at {}; untick Ignore "
                            "Empty and Split Tags, and export all frames",
                            quote(name), range->to, sheet.frames.size() - 1));
        sheet.tags[name] = read_tag(tag, *range++, room);
    }

    const std::vector<Value> slices = meta.list("slices");
    if (slices.size() > limits::slices) throw FileError(json, too_many("slices", limits::slices));
    for (const Value& slice : slices) read_slice(slice, sheet.frames);
    return sheet;
} catch (const std::bad_alloc&) {
    throw FileError(json, "there is not enough memory to read this sheet");
}

}  // namespace pushdown
