// Reads a Sheet from the JSON that Aseprite exports.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "formats/limits.hpp"
#include "formats/sheet.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

// Ordered, because a hash of frames is in playing order and its keys are not.
using Json = nlohmann::ordered_json;

constexpr int most_pixels = limits::image_side;
constexpr int most_milliseconds = 65'535;  // As in Aseprite.

/// A value, and the way to it. The JSON library keeps no line numbers, so errors give the way.
struct Value {
    const Json& json;
    const Path& file;
    std::string way;

    [[noreturn]] void fail(std::string_view cause) const {
        throw FileError(file, fmt::format("{} {}", way.empty() ? "the sheet" : way, cause));
    }

    [[noreturn]] void must_be(std::string_view wanted) const {
        fail(fmt::format("must be {}, not {}", wanted,
                         quote(json.is_string() ? json.get<std::string>() : json.dump())));
    }

    bool has(const char* key) const { return json.contains(key) && !json[key].is_null(); }

    Value operator[](const char* key) const {
        if (!has(key)) fail(fmt::format("has no \"{}\", which Aseprite's JSON export gives", key));
        return {json[key], file, way.empty() ? key : way + '.' + key};
    }

    /// The items of a hash or an array; none if the key is missing.
    std::vector<Value> list(const char* key) const {
        std::vector<Value> items;
        if (!has(key)) return items;
        const Value all = (*this)[key];
        if (!all.json.is_structured()) all.must_be("a list");
        for (const Json& item : all.json)
            items.push_back({item, file, fmt::format("{}[{}]", all.way, items.size())});
        return items;
    }

    std::string text() const {
        if (!json.is_string()) must_be("text");
        return json.get<std::string>();
    }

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

Json parse(std::string_view text, const Path& file) {
    using Event = Json::parse_event_t;
    std::vector<std::size_t> open;  // How many items each unfinished list has had.
    const auto watch = [&](int, Event event, const Json& parsed) {
        if (event == Event::object_end || event == Event::array_end) {
            if (parsed.size() != open.back())
                throw FileError(file, "a name is used twice in one hash; export as Array instead");
            open.pop_back();
        } else if (event != Event::key) {
            if (!open.empty() && ++open.back() > limits::json_items)
                throw FileError(file, too_many("items in one list", limits::json_items));
            if (event != Event::value) open.emplace_back();
            if (open.size() > limits::json_depth)
                throw FileError(file, too_many("lists inside each other", limits::json_depth));
        }
        return true;
    };
    const auto cause = [](std::string_view what, std::string_view start_of_cause) {
        take_until(what, start_of_cause);
        return fmt::format("this is not valid JSON: {}", trimmed(what).substr(0, 200));
    };
    try {
        return Json::parse(text, watch);
    } catch (const Json::parse_error& error) {
        throw FileError(file, line_at(text, error.byte - 1), cause(error.what(), ":"));
    } catch (const Json::exception& error) {
        throw FileError(file, cause(error.what(), "]"));
    }
}

Frame read_frame(const Value& value, const Image& image) {
    const Point place = value["frame"].place();
    const Point size = value["frame"].size();
    const Rect source{place.x, place.y, size.x, size.y};
    if (value.has("rotated") && value["rotated"].json != false)
        value.fail("is rotated; export the sheet without rotation");
    if (!source.fits_in({image.width, image.height}))
        value["frame"].must_be(fmt::format("inside the {} x {} image", image.width, image.height));

    return {source, value.has("spriteSourceSize") ? value["spriteSourceSize"].place() : Point{},
            value.has("sourceSize") ? value["sourceSize"].size() : size,
            std::chrono::milliseconds(value["duration"].whole(1, most_milliseconds))};
}

/// `room` is how many more frames the sheet's tags may play.
Animation read_tag(const Value& tag, int last_frame, std::size_t& room) {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string direction = tag.has("direction") ? tag["direction"].text() : "forward";
    if (std::ranges::find(directions, direction) == directions.end())
        tag["direction"].must_be("one of " + listed(directions));
    const bool turns = direction.starts_with("pingpong");

    const int from = tag["from"].whole(0, last_frame);
    std::vector<std::size_t> pass(tag["to"].whole(from, last_frame) - from + 1);
    std::iota(pass.begin(), pass.end(), from);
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
    std::map<std::size_t, std::optional<Point>> keys;
    for (const Value& key : slice.list("keys")) {
        auto& point = keys[key["frame"].whole(0, limits::json_items)];
        if (key["bounds"].size() != Point{}) point = key["bounds"].place();
    }

    const std::string name = lower_case(trimmed(slice["name"].text()));
    std::optional<Point> point;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (keys.contains(index)) point = keys[index];
        if (point) frames[index].points[name] = *point;
    }
}

}  // namespace

Sheet read_sheet(const Path& json) {
    const Json parsed = parse(text_of(read_file(json, limits::sheet_bytes), json), json);
    const Value root{parsed, json, ""};
    if (root["frames"].json.empty()) root.fail("has no frames");
    const Value meta = root["meta"];

    Sheet sheet{json};
    const Path image = json.parent_path() / to_path(meta["image"].text());
    if (std::error_code unknown; !is_regular_file(image, unknown))
        throw FileError(json, fmt::format("the image \"{}\" is missing", to_text(image)));
    sheet.image = read_image(image);

    for (const Value& frame : root.list("frames"))
        sheet.frames.push_back(read_frame(frame, sheet.image));

    std::size_t room = limits::played_frames;
    for (const Value& tag : meta.list("frameTags")) {
        const std::string name = lower_case(trimmed(tag["name"].text()));
        if (sheet.has(name)) tag.fail(fmt::format("is a second tag named {}", quote(name)));
        sheet.tags[name] = read_tag(tag, static_cast<int>(sheet.frames.size()) - 1, room);
    }

    const std::vector<Value> slices = meta.list("slices");
    if (slices.size() > limits::slices) throw FileError(json, too_many("slices", limits::slices));
    for (const Value& slice : slices) read_slice(slice, sheet.frames);
    return sheet;
}

}  // namespace pushdown
