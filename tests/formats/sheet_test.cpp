#include "formats/sheet.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/refusal.hpp"
#include "support/allocations.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::sheet_test {
namespace {

using namespace std::chrono_literals;
using Order = std::vector<std::size_t>;

/// Twelve frames as a hash. Frame N is the pixel at x = N, and lasts 10 ms longer than the last.
std::string twelve_frames(std::string_view meta = R"("scale": "1")") {
    std::string frames;
    for (int x = 0; x < 12; ++x)
        frames += fmt::format(
            R"({1}"hero {0}.ase": {{"frame": {{"x": {0}, "y": 0, "w": 1, "h": 1}}, "duration": {2}}})",
            x, x == 0 ? "" : ",\n", 10 * (x + 1));
    return fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "a.png", {}}}}})", frames, meta);
}

struct SheetFile {
    TempFolder folder;

    SheetFile() { write_png(folder / "a.png", {12, 4, std::vector<Pixel>(48)}); }
    Sheet read(std::string_view json) const { return read_sheet(folder.write("a.json", json)); }
    Sheet tagged(std::string_view tag) const {
        return read(twelve_frames(fmt::format(R"("frameTags": [{{"name": "Run", {}}}])", tag)));
    }
    Order order(std::string_view direction, int repeat, int to = 3) const {
        return tagged(fmt::format(R"("from": 1, "to": {}, "direction": "{}", "repeat": "{}")", to,
                                  direction, repeat))
            .animation("run")
            .frames;
    }
};

TEST_CASE_FIXTURE(SheetFile, "frames of a hash keep the file's order: 10 comes after 9") {
    const Sheet sheet = read(twelve_frames());
    REQUIRE(sheet.frames.size() == 12);
    for (int x = 0; x < 12; ++x) CHECK(sheet.frames[x].source == Rect{x, 0, 1, 1});
}

TEST_CASE_FIXTURE(SheetFile, "a trimmed frame of an array knows its place in its cell") {
    const Sheet sheet = read(
        "\xef\xbb\xbf"
        R"({"meta": {"image": "a.png"}, "frames": [
        {"frame": {"x": 2, "y": 1, "w": 3, "h": 2}, "rotated": false, "trimmed": true, "duration": 50.0,
         "spriteSourceSize": {"x": 5, "y": 6, "w": 3, "h": 2}, "sourceSize": {"w": 32, "h": 24}}]})");
    const Frame& frame = sheet.frames.at(0);
    CHECK(frame.source == Rect{2, 1, 3, 2});
    CHECK(frame.offset == Point{5, 6});
    CHECK(frame.cell == Point{32, 24});
    CHECK(frame.duration == 50ms);
}

TEST_CASE_FIXTURE(SheetFile, "tags play in Aseprite's order") {
    CHECK(order("forward", 0) == Order{1, 2, 3});
    CHECK(order("reverse", 0) == Order{3, 2, 1});
    CHECK(order("pingpong", 0) == Order{1, 2, 3, 2});
    CHECK(order("pingpong_reverse", 0) == Order{3, 2, 1, 2});
    CHECK(order("pingpong", 0, 1) == Order{1});
    CHECK(order("forward", 2) == Order{1, 2, 3, 1, 2, 3});
    CHECK(order("pingpong", 1) == Order{1, 2, 3});
    CHECK(order("pingpong", 3) == Order{1, 2, 3, 2, 1, 2, 3});
}

TEST_CASE_FIXTURE(SheetFile,
                  "a tag loops, unless it has a repeat count: then its last frame stays") {
    const Sheet loop = tagged(R"("from": 0, "to": 1)");
    CHECK(loop.length("run") == 30ms);
    CHECK(loop.frame("run", 9ms).source.x == 0);
    CHECK(loop.frame("run", 10ms).source.x == 1);
    CHECK(loop.frame("run", 30ms).source.x == 0);
    CHECK(tagged(R"("from": 0, "to": 1, "repeat": "1")").frame("run", 30ms).source.x == 1);
}

TEST_CASE_FIXTURE(SheetFile,
                  "a slice holds from its key onward, and finding it allocates nothing") {
    const Sheet sheet = read(twelve_frames(R"(
        "frameTags": [{"name": "a tag with a long name", "from": 2, "to": 4}],
        "slices": [{"name": "Muzzle", "keys": [
            {"frame": 1, "bounds": {"x": 3, "y": -4, "w": 1, "h": 1}},
            {"frame": 3, "bounds": {"x": 5, "y": 6, "w": 1, "h": 1}},
            {"frame": 9, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}])"));
    CHECK(sheet.point(sheet.frames[8], "muzzle") == Point{5, 6});
    CHECK(sheet.frames[9].slices.empty());
    CHECK_REFUSED(sheet.point(sheet.frames[0], "muzzle"),
                  R"(a.json: the slice "muzzle" is missing)");

    Point point;
    const auto find = [&] { point = sheet.point(sheet.frame("a tag with a long name"), "muzzle"); };
    CHECK(allocations_in(find) == 0);
    CHECK(point == Point{3, -4});
}

TEST_CASE_FIXTURE(SheetFile, "a fault in a sheet gives its place, the value and the choices") {
    const auto changed = [&](auto from, auto to) { read(with(twelve_frames(), from, to)); };
    CHECK_REFUSED(tagged(R"("from": 0, "to": 1)").frame("dash"),
                  R"(the tag "dash" is missing; found run)");
    CHECK_REFUSED(tagged(R"("from": 3, "to": 2)"),
                  R"(meta.frameTags[0].to must be a whole number from 3 to 4095, not "2")");
    CHECK_REFUSED(order("backward", 0), R"(reverse, pingpong, pingpong_reverse, not "backward")");
    CHECK_REFUSED(tagged(R"("from": 0, "to": 0}, {"name": "run", "from": 0, "to": 0)"),
                  R"(a second tag named "run")");
    CHECK_REFUSED(changed("a.png", "b.png"), R"(b.png" is missing)");
    CHECK_REFUSED(changed(R"("x": 11)", R"("x": 12)"),
                  "frames[11].frame must be inside the 12 x 4 image");
    CHECK_REFUSED(changed(": 10}", ": 0}"), "frames[0].duration must be a whole number from 1");
    CHECK_REFUSED(changed(": 10}", R"(: 10, "rotated": true})"), "frames[0] is rotated");
    CHECK_REFUSED(changed(": 30}", ": 30,}"), "a.json:3: this is not valid JSON");
    CHECK_REFUSED(changed(": 10}", ": 1e999}"), "a.json: this is not valid JSON");
    CHECK_REFUSED(changed("hero 1.ase", "hero 0.ase"), "a name is used twice");
    CHECK_REFUSED(read("[1]"), R"(the sheet has no "frames")");
}

TEST_CASE_FIXTURE(SheetFile, "a sheet past a limit is refused") {
    CHECK_REFUSED(read(times(100'000, "[")), "too many lists inside each other");
    CHECK_REFUSED(read(std::string{"["}.append(times(limits::json_items, "{},")) + "{}]"),
                  "too many items in one list");
    CHECK_REFUSED(order("forward", limits::played_frames), "too many frames played by tags");
    CHECK_REFUSED(read(twelve_frames("\"slices\": [" + times(limits::slices, "0,") + "0]")),
                  "too many slices");
}

TEST_CASE("every shipped sheet reads, and has a tag") {
    for (const Path& file :
         std::filesystem::directory_iterator(to_path(PUSHDOWN_SOURCE_DIR "/assets/sprites")))
        if (file.extension() == ".json")
            CHECK_MESSAGE(!read_sheet(file).tags.empty(), to_text(file));
}

}  // namespace
}  // namespace pushdown::sheet_test
