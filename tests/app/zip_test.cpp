// Zips that are dropped on the window.
#include <fmt/format.h>
#include <zlib.h>

#include "app/drop_target.hpp"
#include "formats/limits.hpp"

namespace pushdown::zip_test {
namespace {

/// What a zip says of each of its files, where a test needs that to be unusual or untrue.
struct Claims {
    int flags = 0;
    int method = 0;
    std::optional<std::size_t> size;
};

std::string number(std::size_t value, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, value /= 256) text += static_cast<char>(value % 256);
    return text;
}

/// With nothing compressed, and the names just as they are given.
std::string zipped(const DropTarget::Files& files, const Claims& claims = {}) {
    std::string entries;
    std::string directory;
    for (const auto& [name, content] : files) {
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
        const std::string header =
            number(20, 2) + number(claims.flags, 2) + number(claims.method, 2) + number(0, 4) +
            number(sum, 4) + number(content.size(), 4) +
            number(claims.size.value_or(content.size()), 4) + number(name.size(), 2) + number(0, 2);
        directory += fmt::format("PK\1\2{}{}{}{}{}", number(20, 2), header, number(0, 10),
                                 number(entries.size(), 4), name);
        entries += fmt::format("PK\3\4{}{}{}", header, name, content);
    }
    return entries + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2) +
           number(files.size(), 2) + number(directory.size(), 4) + number(entries.size(), 4) +
           number(0, 2);
}

struct WithPack : DropTarget {
    /// A folder of assets that adds a stage.
    Files pack(const std::string& top = "", char slash = '/') const {
        return {{top + "stages.toml", "[[stage]]\nname = 'attic'"},
                {top + "levels" + slash, ""},
                {top + "levels" + slash + "attic.tmx", map_using("../tiles/x.png")},
                {top + "tiles" + slash + "x.png", image}};
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithPack, "a zip of assets plays its stage, however its names are written") {
    Files from_a_mac = pack("mine/");
    from_a_mac.insert(from_a_mac.begin(), {{"__MACOSX/levels/._attic.tmx", "\5"},
                                           {"mine/levels/._attic.tmx", "\5"},
                                           {".DS_Store", "\5"}});
    for (const Files& contents : {pack(), pack("./"), pack("/"), pack("my pack/assets/"),
                                  pack("Jos\x82/"), pack("José\\", '\\'), from_a_mac}) {
        CAPTURE(contents.back().first);
        const Path before = game().assets.own;
        drop({{"Mine.ZIP", zipped(contents)}});
        CHECK(level() == "attic");
        CHECK(game().assets.own != before);
        CHECK(leftovers().size() == 1);
    }
    run_to_exit();
    CHECK(progress().of("attic").cleared);
    app.reset();
    CHECK(leftovers().empty());
}

TEST_CASE_FIXTURE(WithPack, "a zip that another program compressed plays, under any name") {
    const Path folder = write({pack()[0], pack()[2], pack()[3]});
    const std::string command = fmt::format(
        "cd '{}' && '" PUSHDOWN_CMAKE "' -E tar cf ../download --format=zip .", to_text(folder));
    REQUIRE(std::system(command.c_str()) == 0);
    drop_paths({files.folder / "download"});
    CHECK(level() == "attic");
}

TEST_CASE_FIXTURE(WithPack, "a zip of all the assets plays the map that is new in it") {
    const Stage& last = files.assets.stages.back();
    Files all{{"levels/" + first_stage + ".tmx", corridor}, {"attract.txt", "pushdown 2\n600"}};
    all.emplace_back("levels/zoo.tmx", map_using("tiles.png"));
    drop({{"a.zip", zipped(all)}});
    CHECK(level() == "zoo.tmx");
    all.emplace_back(to_text(last.map), map_using("tiles.png"));
    drop({{"a.zip", zipped(all)}});
    CHECK(level() == last.name);
    CHECK(!live().replay);
}

TEST_CASE_FIXTURE(WithPack, "a zip of a recording and its map plays the recording") {
    drop({{"a.zip", zipped({{"run.txt", "# Mine\npushdown 2\nlevel /you/a.tmx\n600 right"},
                            {"readme.txt", "Pushdown level"},
                            {"a.tmx", map_using("art/x.png")},
                            {"x.png", image}})}});
    watch();
    CHECK(level() == "a.tmx");
    CHECK(live().replay);
}

TEST_CASE_FIXTURE(WithPack, "a zip that would write outside its folder is refused whole") {
    for (const char* name : {"../../../out", "a/../../../../out", R"(..\..\..\out)", "C:/out"}) {
        Files contents = pack();
        contents.emplace_back(name, "?");
        CHECK(refusal_of({{"a.zip", zipped(contents)}}) == Saying("outside its folder"));
    }
    drop({{"a.zip", zipped({{to_text(temporary / "out"), "?"}})}});
    CHECK(leftovers().empty());
}

TEST_CASE_FIXTURE(WithPack, "a zip that is past a limit is refused by what it says of itself") {
    CHECK(refusal_of({{"a.zip", zipped(pack(), {.size = limits::brought_bytes / 2})}}) ==
          "too much at once: the limit is 128 MiB, unpacked");
    CHECK(refusal_of({{"a.zip", zipped(Files(limits::brought_files + 1, {"a", ""}))}}) ==
          "too many files and folders at once: the limit is 10000");
    CHECK(refusal_of({{"a.zip", zipped({{std::string(1001, 'a'), ""}})}}) == Saying("too long"));
    std::string deep = "a";
    for (int depth = 0; depth < limits::zip_depth; ++depth) deep += "/a";
    CHECK(refusal_of({{"a.zip", zipped({{deep, ""}})}}) == Saying("too many folders"));
}

TEST_CASE_FIXTURE(WithPack, "a bad zip is explained, and the one in use stays") {
    const std::string good = zipped(pack());
    drop({{"good.zip", good}});
    for (const std::string& bad :
         {std::string{}, good.substr(0, good.size() / 2), with(good, "'attic'", "'attik'"),
          zipped(pack(), {.size = 5}), zipped(pack(), {.size = 5000})})
        CHECK(refusal_of({{"a.zip", bad}}) ==
              "a.zip: this is not a zip, or is damaged or cut short");
    CHECK(refusal_of({{"a.zip", zipped(pack(), {.flags = 1})}}) == Saying("password"));
    CHECK(refusal_of({{"a.zip", zipped(pack(), {.method = 9})}}) == Saying("with Deflate"));
    CHECK(refusal_of({{"a.zip", zipped(pack(), {.size = UINT32_MAX})}}) == Saying("Zip64"));
    CHECK(refusal_of({{"a.zip", zipped({{"a", ""}, {"./a", ""}})}}) == Saying("twice"));
    CHECK(refusal_of({{"a.zip", zipped({{"a", ""}, {"a/b", ""}})}}) == Saying("be unpacked"));
    CHECK(refusal_of({{"a.zip", zipped({pack()[0], pack()[2]})}}) ==
          Saying("a.zip/levels/attic.tmx:4: the image \"../tiles/x.png\" is missing"));
}

TEST_CASE_FIXTURE(WithPack, "tuning that is saved from a zip outlasts it") {
    const Path zip = write({{"a.zip", zipped({{"tuning.toml", "[run]\nspeed = 11.5"}})}}) / "a.zip";
    app.reset();
    screens::Screens screens{files.assets, files.preferences};
    inspector::Workshop workshop{screens, files.preferences};
    screens.go(clear(screens::Title{}));
    std::optional<Bringer> bringer{workshop};
    bringer->feed({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_text(zip).c_str())}});
    bringer->feed({.type = SDL_DROPCOMPLETE});
    bringer->pass();

    const Path saved = files.preferences / "tuning-001.toml";
    create_directories(files.preferences);
    CHECK(workshop.save_tuning() == "Saved " + to_text(saved));
    bringer.reset();
    CHECK(read_start(saved, 1000) == Saying("speed = 11.5"));
}

}  // namespace pushdown::zip_test
