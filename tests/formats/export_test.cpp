// The boxes of Aseprite's Export Sprite Sheet dialog.
#include <fmt/format.h>

#include "formats/refusal.hpp"
#include "formats/sheet.hpp"
#include "formats/text.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::export_test {
namespace {

using Names = std::vector<std::string>;

/// The image is the letters a to z in a row, as pixels. Entry N is letter N, and lies N pixels into
/// its cell, so a frame's letters say which entries it shows.
struct Exported {
    TempFolder folder;
    std::string meta = R"("app": "https://www.aseprite.org/", "image": "a.png")";

    Exported() {
        Image image{26, 5};
        for (int at = 0; at < 26 * 5; ++at) image.pixels.push_back(0xff000000 + 'a' + at % 26);
        write_png(folder / "a.png", image);
    }

    static std::string entry(std::string_view name, Rect source, Rect drawn) {
        return fmt::format(
            R"({{"filename": "{}", "frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "duration": 70,
                 "spriteSourceSize": {{"x": {}, "y": {}, "w": {}, "h": {}}},
                 "sourceSize": {{"w": 32, "h": 32}}}})",
            name, source.x, source.y, source.width, source.height, drawn.x, drawn.y, drawn.width,
            drawn.height);
    }

    Sheet read(const Names& entries) const {
        return read_sheet(folder.write(
            "a.json", fmt::format(R"({{"frames": [{}], "meta": {{{}}}}})", listed(entries), meta)));
    }

    void tag(std::initializer_list<std::tuple<std::string_view, int, int>> tags) {
        Names all;
        for (const auto& [name, from, to] : tags)
            all.push_back(fmt::format(R"({{"name": "{}", "from": {}, "to": {}}})", name, from, to));
        meta += fmt::format(R"(, "frameTags": [{}])", listed(all));
    }

    /// Such as "blink: a, -; walk: bc".
    std::string shown(const Names& names) const {
        Names entries;
        for (int at = 0; const std::string& name : names) {
            entries.push_back(entry(name, {at, 0, 1, 1}, {at, 0, 1, 1}));
            ++at;
        }
        const Sheet sheet = read(entries);
        std::string all;
        for (const auto& [name, animation] : sheet.tags) {
            Names frames;
            for (const std::size_t index : animation.frames)
                frames.push_back(letters(sheet, sheet.frames[index]));
            all += fmt::format("{}{}: {}", all.empty() ? "" : "; ", name, listed(frames));
        }
        return all;
    }

    static std::string letters(const Sheet& sheet, const Frame& frame) {
        CHECK(frame.cell == Point{32, 32});
        CHECK(frame.duration.count() == 70);
        std::string found;
        for (int x = 0; x < frame.source.width; ++x) {
            const Pixel pixel = sheet.image.at(frame.source.x + x, frame.source.y);
            if (pixel == 0) continue;
            found += static_cast<char>(pixel);
            CHECK(frame.offset.x + x == found.back() - 'a');
        }
        return found.empty() ? "-" : found;
    }
};

TEST_CASE_FIXTURE(Exported, "Inner Padding is taken off, trimmed or not") {
    const Frame frame = read({entry("a.ase", {3, 0, 6, 5}, {7, 8, 2, 1})}).frames.at(0);
    CHECK(frame.source == Rect{5, 2, 2, 1});
    CHECK(frame.offset == Point{7, 8});
}

TEST_CASE_FIXTURE(Exported, "Merge Duplicates shares pixels, and keeps each frame's place") {
    const Sheet sheet = read({entry("a 0.ase", {3, 0, 2, 2}, {7, 8, 2, 2}),
                              entry("a 1.ase", {3, 0, 2, 2}, {9, 8, 2, 2}),
                              entry("a 2.ase", {3, 0, 2, 2}, {0, 0, 32, 32})});
    CHECK(sheet.frames.at(1).offset == Point{9, 8});
    CHECK(sheet.frames.at(2).offset == Point{7, 8});
}

TEST_CASE_FIXTURE(Exported, "a frame that Ignore Empty left out is blank, wherever it was") {
    tag({{"blink", 0, 1}, {"walk", 2, 3}});
    CHECK(shown({"a 0.aseprite", "a 2.aseprite", "a 3.aseprite"}) == "blink: a, -; walk: b, c");
    CHECK(shown({"a 1.ase", "a 2.ase", "a 3.ase"}) == "blink: -, a; walk: b, c");
    CHECK(shown({"a 0.ase", "a 1.ase", "a 2.ase"}) == "blink: a, b; walk: c, -");
    CHECK(shown({"0", "2", "3", "4"}) == "blink: a, -; walk: b, c");
}

TEST_CASE_FIXTURE(Exported, "a slice's keys count the frames that were left out") {
    meta += R"(, "slices": [{"name": "tip", "keys": [
        {"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 1}},
        {"frame": 2, "bounds": {"x": 5, "y": 6, "w": 1, "h": 1}}]}])";
    tag({{"last", 2, 2}});
    const Sheet sheet = read({entry("a 0.ase", {}, {}), entry("a 2.ase", {}, {})});
    CHECK(sheet.point(sheet.frame("last"), "tip") == Point{5, 6});
}

TEST_CASE_FIXTURE(Exported, "names that are not frame numbers leave the frames in their order") {
    tag({{"idle", 0, 1}, {"run", 2, 3}});
    const std::string plain = "idle: a, b; run: c, d";
    CHECK(shown({"a 1.ase", "a 2.ase", "a 3.ase", "a 4.ase"}) == plain);
    CHECK(shown({"idle_0", "idle_1", "run_0", "run_1"}) == plain);
    CHECK(shown({"", "", "", ""}) == plain);
    SUBCASE("nor do those of a release that moves the tags instead") {
        meta += R"(, "version": "1.2.16")";
        CHECK(shown({"a 0.ase", "a 1.ase", "a 3.ase", "a 4.ase"}) == plain);
    }
    SUBCASE("nor those of another program") {
        meta = with(meta, "aseprite", "example");
        CHECK(shown({"a 10", "a 20", "a 30", "a 40"}) == plain);
    }
}

TEST_CASE_FIXTURE(Exported, "Split Layers are joined again") {
    tag({{"idle", 0, 1}});
    CHECK(shown({"a (body) 0.ase", "a (body) 1.ase", "a (hat) 0.ase", "a (hat) 1.ase"}) ==
          "idle: ac, bd");
    CHECK(shown({"a (Layer 1) 0.ase", "a (Layer 1) 1.ase", "a (Layer 1) 1.ase"}) == "idle: a, bc");
    meta += R"(, "layers": [{"name": "body"}, {"name": "hat", "blendMode": "normal"}])";
    CHECK(shown({"body_0", "body_1", "hat_0", "hat_1"}) == "idle: ac, bd");
}

TEST_CASE_FIXTURE(Exported, "a higher layer covers a lower one, as far as it is opaque") {
    write_png(folder / "a.png", {4, 1, {0xff0000ff, 0xff0000ff, 0xffff0000, 0x80ff0000}});
    const Sheet sheet = read({entry("a (body).ase", {0, 0, 2, 1}, {0, 0, 2, 1}),
                              entry("a (hat).ase", {2, 0, 2, 1}, {0, 0, 2, 1})});
    CHECK(sheet.frames.size() == 1);
    CHECK(sheet.image.pixels == std::vector<Pixel>{0xffff0000, 0xff80007f});
}

TEST_CASE_FIXTURE(Exported, "Split Tags may skip frames, overlap, and have one frame") {
    tag({{"Run", 1, 3}, {"end", 3, 4}, {"hit 2", 6, 6}});
    CHECK(shown({"a #Run 0.ase", "a #Run 1.ase", "a #Run 2.ase", "a #end 0.ase", "a #end 1.ase",
                 "a #hit 2.ase"}) == "end: c, e; hit 2: f; run: a, b, c");
    CHECK(shown({"run0", "run1", "run2", "end0", "end1", "hit0"}) ==
          "end: d, e; hit 2: f; run: a, b, d");
    CHECK(shown({"a (body) #Run 0.ase", "a (body) #Run 2.ase", "a (hat) #Run 0.ase",
                 "a (body) #end 0.ase", "a (hat) #hit 2.ase"}) ==
          "end: b, -; hit 2: e; run: ac, -, b");
}

TEST_CASE_FIXTURE(Exported, "the image is found beside the JSON, whatever the JSON says of it") {
    for (const char* image :
         {R"("scale": "1")", R"("image": "C:\\art\\a.png")", R"("image": "/home/an artist/a.png")",
          R"("image": "..\\b\\a.png")"}) {
        meta = image;
        CHECK(read({entry("", {}, {})}).image.width == 26);
    }
}

TEST_CASE_FIXTURE(Exported, "an export that has lost something names the box") {
    tag({{"idle", 0, 1}, {"run", 2, 3}});
    CHECK_REFUSED(shown({"a", "b", "c"}), "untick Ignore Empty");
    CHECK_REFUSED(shown({"a 0.ase", "a 1.ase"}), "export all frames");
    meta += R"(, "layers": [{"name": "shade", "blendMode": "multiply"}])";
    CHECK_REFUSED(shown({"a (body) 0.ase", "a (shade) 0.ase"}),
                  R"("multiply"; untick Split Layers)");
    meta = R"("scale": "1")";
    std::filesystem::remove(folder / "a.png");
    CHECK_REFUSED(shown({"a"}), "tick Output File");
}

TEST_CASE_FIXTURE(Exported, "layers that would join into too large an image are refused") {
    CHECK_REFUSED(read({entry("a (x).ase", {0, 0, 1, 1}, {-16000, -16000, 1, 1}),
                        entry("a (y).ase", {0, 0, 1, 1}, {16000, 16000, 1, 1})}),
                  "too many pixels in layers");
    CHECK(read({entry("a 0.ase", {}, {}), entry("a 4000000000.ase", {}, {})}).frames.size() == 2);
}

}  // namespace
}  // namespace pushdown::export_test
