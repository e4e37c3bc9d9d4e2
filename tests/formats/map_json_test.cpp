// What JSON says differently. tests/app/tiled_picture_test.py has Tiled itself write the JSON.
#include "formats/limits.hpp"
#include "formats/map_folder.hpp"

namespace pushdown::map_json_test {
namespace {

struct JsonFolder : MapFolder {
    /// The same map as tmx() makes, with a start. Its layers begin on line 2.
    static std::string tmj(std::string_view layers, std::string_view tileset = "art/tiles.tsx") {
        return fmt::format(
            R"({{"height": 2, "infinite": false, "layers": [{}{}, {{"objects": [{{"point": true,
            "type": "start", "x": 8, "y": 16}}], "type": "objectgroup"}}], "orientation": "orthogonal",
            "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": "{}"}}], "tilewidth": 16,
            "type": "map", "width": 3}})",
            '\n', layers, tileset);
    }

    static std::string tiles(std::string_view data) {
        return fmt::format(R"({{"data": {}, "height": 2, "type": "tilelayer", "width": 3}})", data);
    }

    static std::string things(std::string_view list) {
        return fmt::format(R"({{"objects": [{}], "type": "objectgroup"}})", list);
    }

    Map read_json(std::string_view text) const { return read_map(folder.write("roof.json", text)); }
};

TEST_CASE_FIXTURE(JsonFolder, "every layer format of JSON gives the same tiles") {
    for (
        const std::string& saved :
        {tiles("[1, 2, 3,\r\n4, 5, 2147483650]"),
         tiles(R"("AQAAAAIAAAADAAAABAAAAAUAAAACAACA", "compression": "", "encoding": "base64")"),
         tiles(
             R"("KLUv/QRorQAAgkEECfA5/68lpZQyBf38/Pfrz48ACMXCXA==", "compression": "zstd", "encoding": "base64")"),
         R"({"layers": [)" + tiles("[1, 2, 3, 4, 5, 2147483650]") + R"(], "type": "group"})"}) {
        CAPTURE(saved);
        const Map map = read_json("\xef\xbb\xbf" + tmj(saved));
        CHECK(collision(map) == ".#-/^%#/");
        CHECK(cell(map, 5).flip() == Flip{.horizontal = true});
        CHECK(warnings(map).empty());
    }
}

TEST_CASE_FIXTURE(JsonFolder, "an infinite JSON map has chunks") {
    const Map map = read_json(with(tmj(R"({"chunks": [
        {"data": [2, 3], "height": 1, "width": 2, "x": -1, "y": 0},
        {"data": [4, 5], "height": 1, "width": 2, "x": 0, "y": 1}], "type": "tilelayer"},
        {"chunks": [], "height": 16, "type": "tilelayer", "width": 16})"),
                                   "false", "true"));
    CHECK(collision(map) == "#-./.^%/");
    CHECK(map.origin == Vec2{-16, 0});
}

TEST_CASE_FIXTURE(JsonFolder, "JSON and XML files use each other") {
    folder.write("art/tiles.tsj", R"({"image": "tiles.png", "tileheight": 16, "tiles": [
        {"animation": [{"duration": 80, "tileid": 2}], "id": 0, "type": "solid"}], "tileoffset":
        {"x": 1, "y": -2}, "tilewidth": 16, "transparentcolor": "#ff00ff", "type": "tileset"})");
    folder.write("note.tj", R"({"object": {"gid": 2, "properties": [{"name": "text", "type":
        "string", "value": "Café\n<up>"}], "type": "sign"},
        "tileset": {"firstgid": 1, "source": "art\/tiles.tsx"}, "type": "template"})");
    const std::string body = layer("1,0,0,0,0,0") +
                             objects(R"(<object template="note.tj" y="16"/>)") + std::string(start);
    for (const Map& map : {read_text(with(tmx(body), "tiles.tsx", "tiles.tsj")),
                           read_json(tmj(tiles("[1, 0, 0, 0, 0, 0]") + ',' +
                                             things(R"({"template": "note.tj", "y": 16})"),
                                         "art/tiles.tsj"))}) {
        CHECK(collision(map) == "#../.../");
        CHECK(art(map, 0).offset == Point{1, -2});
        CHECK(art(map, 0).animation.at(0).duration.count() == 80);
        CHECK(map.scenery.pictures.at(0).transparent == 0xffff00ff);
        CHECK(map.level.things.at(0).text == "Café\n<up>");
        CHECK(map.level.things.at(0).feet == Vec2{8, 16});
    }
}

TEST_CASE_FIXTURE(JsonFolder, "a JSON object has its shape") {
    const auto feet = [&](std::string_view shape) {
        return read_json(
                   tmj(things(fmt::format(
                       R"({{"class": "exit", "height": 6, "width": 8, "x": 20.5, "y": 1e1, {}}})",
                       shape))))
            .level.things.at(0)
            .feet;
    };
    CHECK(feet(R"("point": true)") == Vec2{20.5, 10});
    CHECK(feet(R"("point": false)") == Vec2{24.5, 16});
    CHECK(feet(R"("polygon": [{"x": 0, "y": 0}, {"x": -4, "y": 7}])") == Vec2{18.5, 17});
}

TEST_CASE_FIXTURE(JsonFolder, "the JSON of Tiled 1.1 has keys where later versions have lists") {
    folder.write("art/old.json", R"({"image": "tiles.png", "tileheight": 16, "tileproperties":
        {"1": {"text": "Old"}}, "tiles": {"0": {"type": "solid"}, "1": {"type": "sign"}},
        "tilewidth": 16})");
    const Map map = read_json(
        with(tmj(tiles("[1, 0, 0, 0, 0, 0]") + ',' + things(R"({"gid": 2})"), "art/old.json"),
             R"("type": "map")", R"("properties": {"title": "Attic"})"));
    CHECK(collision(map) == "#../.../");
    CHECK(map.level.title == "Attic");
    CHECK(map.level.things.at(0).text == "Old");
}

TEST_CASE_FIXTURE(JsonFolder, "a damaged JSON map gives the line and the value") {
    CHECK_REFUSED(read_json(tmj("{\n\"x\": 1 2}")),
                  "roof.json:3: this is not valid JSON, at \"2\"");
    CHECK_REFUSED(read_json(tmj("{}").substr(0, 30)), "not valid JSON: it ends too soon");
    CHECK_REFUSED(read_json(tmj(tiles("[1,\n-1]"))), R"(roof.json:3: "-1" is not a tile number)");
    CHECK_REFUSED(read_json(tmj(tiles("[4294967296]"))), R"("4294967296" is not a tile number)");
    CHECK_REFUSED(read_json(tmj(tiles("[[1]]"))), "not valid JSON");
    CHECK_REFUSED(read_json(tmj(tiles("[1]"))), "roof.json:2: the layer \"\" should have 3 x 2");
    CHECK_REFUSED(read_json(tmj(things("{},\n{\"x\": \"far\"}"))), "roof.json:3: the object's x");
    CHECK_REFUSED(read_json(with(tmj("{}"), "orthogonal", "hexagonal")), "set Orientation");
    CHECK_REFUSED(read_json(R"({"frames": []})"), R"(not a Tiled map: it holds "other JSON")");
}

TEST_CASE_FIXTURE(JsonFolder, "a JSON map past a limit is refused") {
    const auto nested = [](std::size_t depth) {
        return tmj(times(depth, R"({"type": "group", "layers": [)") + times(depth, "]}"));
    };
    CHECK_NOTHROW(read_json(nested(limits::group_depth)));
    CHECK_REFUSED(read_json(nested(limits::group_depth + 1)), "too many groups inside each other");
    CHECK_REFUSED(read_json(tmj(times(200'000, "["))), "too many JSON lists and objects inside");
    CHECK_REFUSED(read_json(tmj(things(times(limits::map_marks, "{},")))), "too many JSON values");
    CHECK_REFUSED(read_json(tmj(tiles('[' + times(1000, "0,") + "0]"))), "but has more");
}

TEST_CASE_FIXTURE(JsonFolder, "a map is told from a sheet by what is in it") {
    CHECK(is_from_tiled(folder.write("a.json", "\xef\xbb\xbf" + tmj("{}"))));
    CHECK(is_from_tiled(folder.write("a.json", tmj(tiles('[' + times(100'000, "0,"))))));
    CHECK(is_from_tiled(folder.write("a.txt", '\n' + tmx(""))));
    CHECK_FALSE(is_from_tiled(folder.write("a.json", R"({"frames": [], "meta": {"layers": []}})")));
    CHECK_FALSE(is_from_tiled(folder.write("a.txt", "30 right\n")));
}

}  // namespace
}  // namespace pushdown::map_json_test
