#include "formats/limits.hpp"
#include "formats/map_folder.hpp"

namespace pushdown::map_errors_test {
namespace {

constexpr std::string_view zlib = R"(encoding="base64" compression="zlib")";

TEST_CASE_FIXTURE(MapFolder, "a map that the game cannot play names the setting to change") {
    CHECK_REFUSED(read_text(with(tmx(""), "orthogonal", "isometric")),
                  R"("isometric"; in Map Properties, set Orientation to Orthogonal)");
    for (const char* side : {"3", "257"})
        CHECK_REFUSED(read_text(with(tmx(""), "16", side)),
                      "tilewidth must be a whole number from 4 to 256");
    CHECK_REFUSED(read(layer("AAAA", "", R"(encoding="base64" compression="lz4")")),
                  R"("lz4"; in Map Properties, set Tile Layer Format to CSV)");
}

TEST_CASE_FIXTURE(MapFolder, "a missing file is named, with the line that asks for it") {
    CHECK_REFUSED(read(R"(<tileset firstgid="9" source="b.tsx"/>)" + layer("9,0,0,0,0,0")),
                  R"(roof.tmx:2: the tileset "b.tsx" is missing)");
    CHECK_REFUSED(read(objects(R"(<object template="c.tx"/>)")),
                  R"(roof.tmx:2: the template "c.tx" is missing)");
    std::filesystem::remove(folder / "art/tiles.png");
    CHECK_REFUSED(read(layer("1,0,0,0,0,0")), R"(tiles.tsx:2: the image "tiles.png" is missing)");
}

TEST_CASE_FIXTURE(MapFolder, "a tileset that nothing uses need not exist") {
    const Map map = playable(R"(<tileset firstgid="9" source=":/automap-tiles.tsx"/>
        <tileset firstgid="20" tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>)" +
                             layer("0,0,0,2,2,2"));
    CHECK(collision(map) == ".../###/");
    CHECK(warnings(map).empty());
}

TEST_CASE_FIXTURE(MapFolder, "a path may have backslashes") {
    CHECK(read_text(with(tmx(layer("2,0,0,0,0,0")), "art/", "art\\")).files.at(1) ==
          folder / "art/tiles.tsx");
}

TEST_CASE_FIXTURE(MapFolder, "zstd data is held to its layer's size") {
    constexpr std::string_view zstd = R"(encoding="base64" compression="zstd")";
    CHECK_REFUSED(read(layer("KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAxIKAMyuyjk=",
                             "", zstd)),
                  "but has more");
    CHECK_REFUSED(read(layer("KLUv/QRYwQAAAQAAAAIA", "", zstd)), "damaged or cut short");
}

TEST_CASE_FIXTURE(MapFolder, "a damaged map gives the line and the value") {
    CHECK_REFUSED(read_text(""), "roof.tmx: the file is empty");
    CHECK_REFUSED(read("\n<layer>"), "roof.tmx:3: this is not valid XML");
    CHECK_REFUSED(read_text(tileset), R"(this is not a Tiled map: it holds "tileset")");
    CHECK_REFUSED(read(R"(<tileset firstgid="9" source="roof.tmx"/>)"), "not a Tiled tileset");
    CHECK_REFUSED(read_text(with(tmx(""), R"(width="3")", "")), "the map needs width");
    CHECK_REFUSED(read(layer("\r\n1,1,1,\r\n1,x,1")), R"(roof.tmx:4: "x" is not a tile number)");
    CHECK_REFUSED(read(layer("1,1,1,1,1")), "should have 3 x 2 tiles here, but has only 5");
    CHECK_REFUSED(read(layer("")), "but has only 0");
    CHECK_REFUSED(read(layer("1,1,1,1,1,1,1,1")), "but has more");
    CHECK_REFUSED(read(layer("1,1,1,1,9,1")), R"(has, at (1, 1), an unknown tile "9")");
    CHECK_REFUSED(read(layer("AA*A", "", zlib)), R"("*A" is not base64)");
    CHECK_REFUSED(read(layer("eJxjZGBgYAJiZiBmAWJWCL8BAAE=", "", zlib)), "damaged or cut short");
    CHECK_REFUSED(read(R"(<group opacity="0,5"/>)"),
                  R"(opacity must be a number from 0 to 1, not "0,5")");
    CHECK_REFUSED(read(R"(<group tintcolor="red"/>)"), R"(#AARRGGBB, not "red")");
}

TEST_CASE_FIXTURE(MapFolder, "a map past a limit is refused") {
    const auto sized = [](std::string_view body, std::string_view size) {
        return with(tmx(body), R"(width="3" height="2")", size);
    };
    const auto nested = [](std::size_t depth) {
        return times(depth, "<group>") + times(depth, "</group>");
    };
    CHECK_REFUSED(read_text(sized("", R"(width="2001" height="2000")")),
                  "too many tiles (2001 x 2000)");
    CHECK_REFUSED(read_text(sized(times(9, "<layer/>"), R"(width="2000" height="2000")")),
                  "too many tiles in all layers");
    CHECK_REFUSED(read(layer(R"(<chunk x="-999999" y="0" width="1" height="1">1</chunk>
                                <chunk x="0" y="999999" width="1" height="1">1</chunk>)"),
                       R"(infinite="1")"),
                  "too many tiles");
    CHECK_REFUSED(read(layer("eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB", "", zlib)),
                  "but has more");
    CHECK_NOTHROW(read(nested(limits::group_depth)));
    CHECK_REFUSED(read(nested(limits::group_depth + 1)), "too many groups inside each other");
    CHECK_REFUSED(read(nested(200'000)), "too many groups inside each other");
    CHECK_REFUSED(read(times(limits::layers + 1, "<imagelayer/>")), "too many layers");
    CHECK_REFUSED(read(objects(times(limits::objects + 1, "<object/>"))), "too many objects");
    CHECK_REFUSED(read(times(limits::map_marks, "<")), "too many XML tags");

    picture("big.png", 1000, 501);
    CHECK_REFUSED(
        read(
            R"(<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="big.png"/></tileset>)"),
        "too many tiles in tilesets");
}

TEST_CASE_FIXTURE(MapFolder, "a map of 2,000 x 500 tiles with 2,000 creatures loads") {
    std::string creatures;
    for (int column = 0; column < 2000; ++column)
        creatures += fmt::format(R"(<object type="walker" x="{}" y="7984"/>)", column * tile_size);
    std::string text =
        tmx(layer(times(999'999, "1,") + "2") + objects(creatures) + std::string(start));
    for (int place = 0; place < 2; ++place)
        text = with(text, R"(width="3" height="2")", R"(width="2000" height="500")");

    const Map map = read_text(text);
    CHECK(map.level.grid.at({1999, 499}) == Tile::solid);
    CHECK(map.level.creatures.size() == 2000);
}

}  // namespace
}  // namespace pushdown::map_errors_test
