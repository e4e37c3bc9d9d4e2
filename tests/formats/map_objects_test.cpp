#include "formats/limits.hpp"
#include "formats/map_folder.hpp"

namespace pushdown {
namespace {

struct ObjectFolder : MapFolder {
    Thing thing(std::string_view object, std::string_view attributes = "") const {
        return playable(objects(object, attributes)).level->things.at(0);
    }

    std::vector<Scenery::Props::Prop> props(std::string_view list,
                                            std::string_view attributes = "") const {
        return std::get<Scenery::Props>(
                   read(objects(list, attributes)).scenery.layers.at(0).content)
            .props;
    }
};

TEST_CASE_FIXTURE(ObjectFolder, "a thing's feet are the bottom centre of whatever shape marks it") {
    const auto feet = [&](std::string_view rest) {
        return thing(fmt::format(R"(<object class=" Exit" x="20" y="10" {}</object>)", rest)).feet;
    };
    CHECK(feet("><point/>") == Vec2{20, 10});
    CHECK(feet(R"(width="9" height="6">)") == Vec2{24.5, 16});
    CHECK(feet(R"(width="8" height="6"><ellipse/>)") == Vec2{24, 16});
    CHECK(feet(R"(><polygon points="0,0 -4,7 10,2"/>)") == Vec2{23, 17});
    CHECK(feet(R"(gid="1" width="32" height="8">)") == Vec2{36, 10});
    CHECK(feet(R"(gid="1">)") == Vec2{28, 10});
    CHECK(feet(R"(width="8" height="6" rotation="90">)") == Vec2{17, 18});
    CHECK(feet(R"(gid="1" rotation="-180">)") == Vec2{12, 26});
}

TEST_CASE_FIXTURE(ObjectFolder, "a thing moves with its layer, and is placed even when hidden") {
    CHECK(thing(R"(<object type="spring" x="1" y="2" visible="0"/>)",
                R"(offsetx="10" offsety="20" visible="0")")
              .feet == Vec2{11, 22});
}

TEST_CASE_FIXTURE(ObjectFolder, "a tile object follows its tileset's alignment and offset") {
    folder.write("art/tiles.tsx", with(std::string(tileset), ">",
                                       R"( objectalignment="top"><tileoffset x="1" y="2"/>)"));
    CHECK(thing(R"(<object gid="6" x="20" y="4"/>)").feet == Vec2{21, 22});
    CHECK(props(R"(<object gid="1" x="20" y="4" width="32" height="32"/>)").at(0).place ==
          Rect{6, 8, 32, 32});
}

TEST_CASE_FIXTURE(ObjectFolder, "a sign's text can have many lines") {
    CHECK(thing("<object type=\"sign\"><properties><property name=\"text\">Down,\r\nthen &lt;up&gt;"
                "</property></properties></object>")
              .text == "Down,\nthen <up>");
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "an object takes what it leaves out from its template, then from its tile") {
    folder.write("kit/tile.tx", R"(<template><tileset firstgid="11" source="../art/tiles.tsx"/>
        <object gid="16" width="8" height="8"/></template>)");
    folder.write("kit/note.tx", R"(<template><object type="sign" width="10" height="4">
        <properties><property name="text" value="Template"/></properties></object></template>)");

    const Thing tile = thing(R"(<object template="kit/tile.tx" x="10" y="20"/>)");
    CHECK(tile.text == "Tile");
    CHECK(tile.feet == Vec2{14, 20});
    const Thing note = thing(R"(<object template="kit/note.tx" x="10" y="20" width="20"/>)");
    CHECK(note.text == "Template");
    CHECK(note.feet == Vec2{20, 24});
    CHECK(
        thing(
            R"(<object template="kit/note.tx"><properties><property name="text" value="Own"/></properties></object>)")
            .text == "Own");
    CHECK(thing(R"(<object template="kit/tile.tx" type="exit"/>)").is(things::exit));
    CHECK(props(R"(<object template="kit/tile.tx" gid="1"/>)").at(0).place == Rect{0, -8, 8, 8});
    CHECK(read(objects(R"(<object template="kit/tile.tx"/>)")).files.size() == 4);
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "tile objects with no class are drawn, from the top down or in order") {
    const std::string list =
        R"(<object gid="1" y="30"/><object gid="1" y="20"/><object gid="1" visible="0"/>)";
    CHECK(props(list).size() == 2);
    CHECK(props(list).at(0).place == Rect{0, 4, 16, 16});
    CHECK(props(list, R"(draworder="index")").at(0).place == Rect{0, 14, 16, 16});
}

TEST_CASE_FIXTURE(ObjectFolder, "a prop turns by quarters, and warns of any other angle") {
    const auto turned = [&](std::string_view gid, int degrees) {
        return props(fmt::format(R"(<object gid="{}" width="32" height="16" rotation="{}"/>)", gid,
                                 degrees))
            .at(0);
    };
    CHECK(turned("1", 90).place == Rect{0, 0, 16, 32});
    CHECK(turned("1", 90).tile.flip() == Flip{.horizontal = true, .diagonal = true});
    CHECK(turned("1", 180).tile.flip() == Flip{.horizontal = true, .vertical = true});
    CHECK(turned("1", -90).tile.flip() == Flip{.vertical = true, .diagonal = true});
    CHECK(turned("2147483649", 90).tile.flip() == Flip{true, true, true});
    CHECK(warns_once(read(objects(R"(<object gid="1" rotation="30"/>)")), "nearest quarter turn"));
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "an unknown class warns once and lists the known ones; no class is no matter") {
    const Map map =
        playable(objects("<object/>\n<object type=\"Wlaker\"/><object type=\"wlaker\"/>"));
    CHECK(warns_once(map,
                     R"(roof.tmx:3: unknown object class "Wlaker"; the classes are start, exit)"));
    CHECK(map.level->creatures.empty());
}

TEST_CASE_FIXTURE(ObjectFolder, "a level has exactly one start") {
    Map scenery = read(layer("1,0,0,0,0,0"));
    CHECK(scenery.scenery.layers.size() == 1);
    CHECK_REFUSED(take_level(scenery), R"(roof.tmx: "start" is missing)");
    CHECK_REFUSED(playable(std::string(start) + "\n"), R"(roof.tmx:3: this is a second "start")");
    Map map = playable("");
    CHECK(take_level(map).start == Vec2{8, 16});
}

TEST_CASE_FIXTURE(ObjectFolder, "a thing can be above the map, but not beside or below it") {
    CHECK(thing(R"(<object type="exit" x="48" y="-99"/>)").feet == Vec2{48, -99});
    for (const std::string place : {R"(x="-1")", R"(x="49")", R"(y="33")"}) {
        const Map map = playable(objects("<object type=\"exit\" " + place + "/>"));
        CHECK(map.level->things.empty());
        CHECK(warns_once(map, "is outside the map, and is left out"));
    }
    CHECK_REFUSED(read(objects(R"(<object type="start" x="8" y="40.5"/>)")),
                  R"(the "start" at (8, 40.5) is outside the map)");
}

TEST_CASE_FIXTURE(ObjectFolder, "an object with an impossible value is refused") {
    for (const std::string x : {"nan", "inf", "1e300", "1,5", ""})
        CHECK_REFUSED(read(objects("<object x=\"" + x + "\"/>")), "not \"" + x + '"');
    CHECK_REFUSED(read(objects(R"(<object gid="77"/>)")), R"(unknown tile "77")");
    CHECK_REFUSED(read(objects(R"(<object><polygon points="1 2"/></object>)")),
                  "pairs of coordinates");
    CHECK_REFUSED(read(objects(R"(<object x="1e8" width="1e8"/>)")), "too many pixels");
    CHECK_REFUSED(thing(R"(<object type="sign"><properties><property name="text">)" +
                        times(limits::text_bytes + 1, "a") + "</property></properties></object>"),
                  R"(too many bytes in "text")");
}

}  // namespace
}  // namespace pushdown
