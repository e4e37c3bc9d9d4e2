#include "formats/stages.hpp"

#include "formats/limits.hpp"
#include "formats/refusal.hpp"
#include "formats/save_format.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::stage_list_test {
namespace {

struct Lists : TempFolder {
    StageList over_the_usual(std::string_view text) const {
        return read_stage_list(
            write("stages.toml", text),
            read_stage_list(to_path(PUSHDOWN_SOURCE_DIR "/tests/support/stages.toml")));
    }

    /// Each stage's name and act.
    std::string order(std::string_view text) const {
        std::string all;
        for (const Stage& stage : over_the_usual(text).stages)
            all += stage.name + std::to_string(stage.act) + " ";
        return all;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Lists, "an added stage joins the end of its act, or with none starts a new one") {
    CHECK(order("# Nothing yet.") == "rooftops1 foundry1 core2 boss2 ");
    CHECK(order("[[stage]]\nname='a'\n[[stage]]\nname='b'\nact=1\n[[stage]]\nname='c'") ==
          "rooftops1 foundry1 b1 c1 core2 boss2 a3 ");
    CHECK(order("[[stage]]\nname='rooftops'\nact=2") == "foundry1 core2 boss2 rooftops2 ");
}

TEST_CASE_FIXTURE(Lists, "an entry for a known stage changes only the keys that it has") {
    const StageList list = over_the_usual("[[stage]]\nname = 'Rooftops'\nmusic = 'polka'");
    const Stage& first = list.stages.front();
    CHECK(first.music == "polka");
    CHECK(first.caption == "The first.");
    CHECK(first.map == Path{"levels/rooftops.tmx"});
    CHECK(!first.added);
    CHECK(list.title_music == "title");
}

TEST_CASE_FIXTURE(Lists, "a list reads the same however it is typed") {
    for (const char* text :
         {"[[stage]]\nname = 'mine'\nmap = 'maps/a.tmx'\nmusic = 'song'\nact = 7",
          "\xEF\xBB\xBF[[Stage]]\r\n Name=' Mine "
          "'\r\nMAP='maps\\a.tmx'\r\nmusic='song.ogg'\r\nact=7.0",
          "[stage]\nname = 'mine'\nmap = 'maps/a.tmx'\nmusic = 'music/song.ogg'\nact = '7'"}) {
        const Stage stage = over_the_usual(text).stages.back();
        CHECK(stage.name == "mine");
        CHECK(stage.map == Path{"maps/a.tmx"});
        CHECK(stage.music == "song");
        CHECK(stage.act == 7);
    }
}

TEST_CASE_FIXTURE(Lists, "a fault in a list is named, with its line") {
    for (const auto& [lines, words] : {
             std::pair{"name = 'a'\nmusik = 'b'", "stages.toml:3: unknown key \"musik\""},
             {"map = 'a.tmx'", "stages.toml:1: this stage has no name"},
             {"name = 'a'\n[[stage]]\nname = 'A'", ":4: \"a\" is listed twice"},
             {"name = a", ":2: cannot read \"name = a\""},
             {"name = 3", ":2: name must be text"},
             {"name = 'a.tmx'", ":2: a name cannot hold"},
             {"name = 'practice'", ":2: \"practice\" is the name of a built-in level"},
             {"name = 'a'\nact = 0", ":3: act must be a whole number from 1 to 99: \"act = 0\""},
             {"name = 'a'\nact = 1.5", ":3: act must be"},
             {"name = 'a'\nmap = \"levels\\new.tmx\"", ":3: write / between folders"},
         })
        CHECK_REFUSED(order(std::string{"[[stage]]\n"} + lines), words);
    CHECK_REFUSED(order("name = 'a'"), ":1: unknown key \"name\"; outside a [[stage]]");
    CHECK_REFUSED(read_stage_list(write("none.toml", "# None.")), "there is no [[stage]]");
}

TEST_CASE_FIXTURE(Lists, "a list holds as many stages as the limit says, and no more") {
    std::string text;
    for (std::size_t count = 4; count < limits::stages; ++count)
        text += "[[stage]]\nname = 's" + std::to_string(count) + "'\n";
    CHECK(over_the_usual(text).stages.size() == limits::stages);
    CHECK_REFUSED(order(text + "[[stage]]\nname = 'over'"), "too many stages");
}

TEST_CASE("every part of a record is saved") {
    const Progress progress{{{"a", {true, {ObjectId{9}}, Ticks{70}, 3, Fingerprint{~0ULL}, {4}}}}};
    CHECK(decode_progress(encode(progress)) == progress);
}

TEST_CASE("parcels with no id, or with the same one, are still told apart") {
    std::vector<Placement> parcels;
    for (const unsigned id : {0U, 0U, 5U, 5U})
        parcels.push_back({.kind = "parcel", .form = {ObjectId{id}}});
    const std::vector<ObjectId> ids = parcel_ids(Level{{}, parcels});
    CHECK(std::set(ids.begin(), ids.end()).size() == 4);
    CHECK(ids[2] == ObjectId{5});
}

}  // namespace pushdown::stage_list_test
