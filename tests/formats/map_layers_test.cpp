#include "formats/map_folder.hpp"

namespace pushdown::map_layers_test {
namespace {

using namespace std::chrono_literals;

TEST_CASE_FIXTURE(MapFolder, "every layer format gives the same tiles") {
    for (const std::string& saved :
         {layer("\r\n1,2,3,\r\n4,5,2147483650\r\n"),
          layer("\n  AQAAAAIAAAADAAAABAAAAAUAAAACAACA\n", "", R"(encoding="base64")"),
          layer("eJxjZGBgYAJiZiBmAWJWCL8BAAFoAJI=", "", R"(encoding="base64" compression="zlib")"),
          layer("H4sIAAAAAAACA2NkYGBgAmJmIGYBYlYIvwEAyRO1zRgAAAA=", "",
                R"(encoding="base64" compression="gzip")"),
          layer("KLUv/QRorQAAgkEECfA5/68lpZQyBf38/Pfrz48ACMXCXA==", "",
                R"(encoding="base64" compression="zstd")"),
          layer(R"(<tile gid="1"/><tile gid="2"/><tile gid="3"/>
                      <tile gid="4"/><tile gid="5"/><tile gid="2147483650"/>)",
                "", "")}) {
        CAPTURE(saved);
        const Map map = playable(saved);
        CHECK(collision(map) == ".#-/^%#/");
        CHECK(art(map, 4).source == Rect{0, 16, 16, 16});
        CHECK(cell(map, 5).flip() == Flip{.horizontal = true});
        CHECK(warnings(map).empty());
    }
}

TEST_CASE_FIXTURE(MapFolder, "a tile keeps its flips, and the bit for hexagons is dropped") {
    const Map map = read(layer("1073741825,536870913,3758096385,268435457,2147483648,0"));
    CHECK(cell(map, 0).flip() == Flip{.vertical = true});
    CHECK(cell(map, 1).flip() == Flip{.diagonal = true});
    CHECK(cell(map, 2).flip() == Flip{true, true, true});
    CHECK(cell(map, 3).bits == cell(map, 0).tile());
    CHECK(cell(map, 4).bits == 0);
}

TEST_CASE_FIXTURE(MapFolder,
                  "hidden layers collide but are not drawn, and the firmest tile counts") {
    const Map map = playable(layer("2,3,0,0,0,0") + R"(<group visible="0">)" +
                             layer("3,2,4,0,0,0") + "</group>");
    CHECK(collision(map) == "##^/.../");
    CHECK(map.scenery.layers.size() == 1);
}

TEST_CASE_FIXTURE(MapFolder, "collision moves with its layer, and warns where it cannot") {
    const Map moved =
        playable(R"(<group offsetx="16">)" + layer("2,3,4,2,0,0", R"(offsety="16")") + "</group>");
    CHECK(collision(moved) == ".../.#-/");
    CHECK(warnings(moved).empty());

    for (const char* attribute : {R"(offsetx="-7")", R"(parallaxx="0.5")"}) {
        const Map map = playable(layer("0,2,0,0,0,0", attribute) + layer("1,0,0,0,0,0", attribute));
        CHECK(collision(map) == ".#./.../");
        CHECK(warns_once(map,
                         R"(roof.tmx:2: the layer "Ground" does not collide where it is drawn)"));
    }
}

TEST_CASE_FIXTURE(MapFolder, "a painted tile of an unknown class warns, and is scenery") {
    folder.write("art/tiles.tsx", with(std::string(tileset), "solid", "sollid"));
    const Map map = playable(layer("2,2,0,0,0,0"));
    CHECK(collision(map) == ".../.../");
    CHECK(warns_once(
        map, R"(tiles.tsx:3: unknown tile class "sollid"; the classes that collide are platform)"));
}

TEST_CASE_FIXTURE(MapFolder,
                  "groups pass their offset, parallax, opacity and tint to their layers") {
    const Map map = read(
        R"(<group offsetx="3" parallaxx="0.5" opacity="0.5" tintcolor="#80ff00"><group offsety="-2.5">)" +
        layer("1,0,0,0,0,0",
              R"(offsetx="1" parallaxx="0.5" parallaxy="2" opacity="0.5" tintcolor="#408040ff")") +
        "</group></group>");
    const Scenery::Layer& layer = map.scenery.layers.at(0);
    CHECK(layer.offset == Vec2{4, -2.5});
    CHECK(layer.parallax == Vec2{0.25, 2});
    CHECK(layer.opacity == 0.25);
    CHECK(layer.tint == 0x40404000);
}

TEST_CASE_FIXTURE(MapFolder,
                  "an image layer repeats and drifts, and one with no image is left out") {
    picture("sky.png", 8, 8);
    const Map map =
        read(R"(<imagelayer/><imagelayer repeatx="1"><image source="sky.png" trans="ff00ff"/>
        <properties><property name="Drift" type="float" value="-1.5"/></properties></imagelayer>)",
             R"(backgroundcolor="#102030" parallaxoriginx="192" parallaxoriginy="108")");
    REQUIRE(map.scenery.layers.size() == 1);
    const auto& sky = std::get<Scenery::Backdrop>(map.scenery.layers[0].content);
    CHECK((sky.repeats_x && !sky.repeats_y));
    CHECK(sky.drift == -1.5);
    CHECK(map.scenery.pictures.at(sky.picture).file == folder / "sky.png");
    CHECK(map.scenery.pictures.at(sky.picture).transparent == 0xffff00ff);
    CHECK(map.scenery.background == 0xff102030);
    CHECK(map.scenery.parallax_origin == Vec2{192, 108});
}

TEST_CASE_FIXTURE(MapFolder,
                  "a second, embedded tileset has its own margin, spacing, offset and animation") {
    picture("spaced.png", 39, 39);
    const Map map = playable(
        R"(<tileset firstgid="1000000" tilewidth="16" tileheight="16" margin="2" spacing="3">
        <tileoffset x="1" y="-2"/><image source="spaced.png"/>
        <tile id="3" type="solid"><animation><frame tileid="3" duration="80"/><frame tileid="0" duration="40"/>
        </animation></tile><tile id="99" type="solid"/></tileset>)" +
        layer("1000000,1000003,2,0,0,0"));
    CHECK(collision(map) == ".##/.../");
    CHECK(art(map, 1).source == Rect{21, 21, 16, 16});
    CHECK(art(map, 1).offset == Point{1, -2});
    CHECK(art(map, 2).offset == Point{});
    CHECK(art(map, 1).picture != art(map, 2).picture);
    CHECK(art(map, 1).animation.at(1).tile == cell(map, 0).tile());
    CHECK(art(map, 1).animation.at(1).duration == 40ms);
}

TEST_CASE_FIXTURE(MapFolder, "a collection of images has gaps, and parts of images") {
    picture("tank.png", 20, 40);
    const std::string collection =
        R"(<tileset firstgid="9"><tile id="0"><image source="tank.png"/></tile>
        <tile id="4" x="2" y="3" width="5" height="6"><image source="tank.png"/></tile></tileset>)";
    const Map map = read(collection + layer("9,13,0,0,0,0"));
    CHECK(art(map, 0).source == Rect{0, 0, 20, 40});
    CHECK(art(map, 1).source == Rect{2, 3, 5, 6});
    CHECK(map.scenery.pictures.size() == 2);
    CHECK_REFUSED(read(collection + layer("10,0,0,0,0,0")), R"(unknown tile "10")");
    CHECK_REFUSED(read(with(collection, R"(x="2")", R"(x="16")")), "outside its 20 x 40 image");
}

TEST_CASE_FIXTURE(MapFolder,
                  "chunks may come in any order, and the last of two in one place counts") {
    const Map map = playable(layer(R"(<chunk x="2" y="0" width="2" height="1">2,2</chunk>
                                      <chunk x="0" y="0" width="3" height="1">4,0,3</chunk>)"),
                             R"(infinite="1")");
    CHECK(collision(map) == "^.-#/");
    const auto& placed = std::get<Scenery::Tiles>(map.scenery.layers.at(0).content).placed;
    CHECK(std::ranges::is_sorted(placed, {}, &Scenery::Tiles::Placed::index));
}

TEST_CASE_FIXTURE(MapFolder,
                  "an infinite map reaches as far as its chunks, and everything moves with them") {
    const Map map =
        playable(layer(R"(<chunk x="-2" y="-1" width="2" height="1">2,3</chunk>
                                      <chunk x="0" y="1" width="2" height="1">4,5</chunk>)") +
                     layer("") + R"(<imagelayer><image source="art/tiles.png"/></imagelayer>)",
                 R"(infinite="1")");
    CHECK(collision(map) == "#-../..../..^%/");
    CHECK(map.origin == Vec2{-32, -16});
    CHECK(map.level.start == Vec2{40, 32});
    CHECK(map.scenery.layers.at(0).offset == Vec2{});
    CHECK(map.scenery.layers.at(2).offset == Vec2{32, 16});
    CHECK(map.scenery.parallax_origin == Vec2{32, 16});
}

TEST_CASE_FIXTURE(MapFolder,
                  "the layers after the one that holds the start are in front of the actors") {
    const std::string art = layer("1,0,0,0,0,0");
    CHECK(read(art + art + std::string(start) + art).scenery.layers_behind_actors == 2);
    CHECK(read(art + art).scenery.layers_behind_actors == 2);
}

TEST_CASE_FIXTURE(MapFolder,
                  "the parallax origin counts as it did in the Tiled that saved the map") {
    const auto origin = [&](std::string_view version) {
        return read("", fmt::format(R"(parallaxoriginx="5" tiledversion="{}")", version))
            .scenery.parallax_origin.x;
    };
    CHECK(origin("1.8.2") == 5);
    CHECK(origin("1.8.3") == -5);
    CHECK(origin("1.11.0") == -5);
}

TEST_CASE_FIXTURE(MapFolder, "a blend mode is not drawn, and warns") {
    const std::string tiles = layer("1,0,0,0,0,0", R"(mode="normal")");
    CHECK(warnings(read(tiles)).empty());
    CHECK(warns_once(read(R"(<group mode="multiply">)" + tiles + "</group>"),
                     R"(blend mode "multiply")"));
}

TEST_CASE_FIXTURE(MapFolder, "a map lists its files, and is titled by its property or its name") {
    const Map map = playable("");
    CHECK(map.files ==
          std::vector{folder / "roof.tmx", folder / "art/tiles.tsx", folder / "art/tiles.png"});
    CHECK(map.level.title == "roof");
    CHECK(playable(R"(<properties><property name="title" value="Café &amp; Co"/></properties>)")
              .level.title == "Café & Co");
}

}  // namespace
}  // namespace pushdown::map_layers_test
