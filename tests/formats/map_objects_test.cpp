#include "formats/limits.hpp"
#include "formats/map_folder.hpp"

namespace pushdown::map_objects_test {
namespace {

struct ObjectFolder : MapFolder {
    Thing thing(std::string_view object, std::string_view attributes = "") const {
        return playable(objects(object, attributes)).level.things.at(0);
    }

    std::vector<Scenery::Props::Prop> props(std::string_view list,
                                            std::string_view attributes = "") const {
        return std::get<Scenery::Props>(
                   read(objects(list, attributes)).scenery.layers.at(0).content)
            .props;
    }
};

Box box_of(const Scenery::Props::Prop& prop) {
    return prop.place.bounds(prop.size);
}

TEST_CASE_FIXTURE(ObjectFolder, "a sign that names no real button gets a warning") {
    const auto warns = [&](std::string_view text) {
        const Map map = playable(objects(fmt::format(
            R"(<object class="sign" x="20" y="10"><properties><property name="text" value="{}"/>
               </properties></object>)",
            text)));
        return std::ranges::any_of(map.warnings, [](const std::string& warning) {
            return warning.find(R"(no button is called "jmup")") != std::string::npos;
        });
    };
    CHECK(warns("Hold {down}, then {jmup}"));
    CHECK(!warns("Hold {down}, then {jump} :-{ jmup"));
}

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
    CHECK(box_of(props(R"(<object gid="1" x="20" y="4" width="32" height="32"/>)").at(0)) ==
          Box{4, 4, 36, 36});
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
    CHECK(box_of(props(R"(<object template="kit/tile.tx" gid="1"/>)").at(0)) == Box{0, -8, 8, 0});
    CHECK(read(objects(R"(<object template="kit/tile.tx"/>)")).files.size() == 4);
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "tile objects with no class are drawn, from the top down or in order") {
    const std::string list =
        R"(<object gid="1" y="30"/><object gid="1" y="20"/><object gid="1" visible="0"/>)";
    CHECK(props(list).size() == 2);
    CHECK(box_of(props(list).at(0)) == Box{0, 4, 16, 20});
    CHECK(box_of(props(list, R"(draworder="index")").at(0)) == Box{0, 14, 16, 30});
}

TEST_CASE_FIXTURE(ObjectFolder, "a text object is a prop, and warns of a style that is not drawn") {
    const std::string text = R"(<object x="4" width="40" height="20" opacity="0.5">
        <text wrap="1" color="#ff0000" pixelsize="20" halign="center" valign="bottom">Hi</text></object>)";
    const auto prop = props(text).at(0);
    const auto& words = std::get<Scenery::Words>(prop.content);
    CHECK(box_of(prop) == Box{4, 0, 44, 20});
    CHECK(prop.opacity == 0.5);
    CHECK((words.text == "Hi" && words.wraps && words.colour == 0xffff0000 &&
           words.pixel_size == 20));
    CHECK(words.alignment == Vec2{0.5, 1});
    CHECK(warns_once(read(objects(with(text, "wrap", "bold"))), R"(without "bold")"));
}

TEST_CASE_FIXTURE(ObjectFolder, "a thing keeps its size, its rotation and its points") {
    const Form box =
        thing(R"(<object id="7" type="exit" x="20" width="8" height="6" rotation="90"/>)").form;
    CHECK(box == Form{ObjectId{7}, {8, 6}, 90, {14, 0, 20, 8}});
    CHECK(thing(R"(<object type="exit" x="20" rotation="90"><polyline points="0,0 9,2"/></object>)",
                R"(offsety="1")")
              .form.points == std::vector<Vec2>{{20, 1}, {18, 10}});
}

TEST_CASE_FIXTURE(ObjectFolder, "properties keep their types, and a reference finds its object") {
    const Map map = playable(
        objects(R"(<object type="exit">)" +
                properties(property("Locked", "true", "bool") + property("cost", "-2", "int") +
                           property("note", "12") + property("key", "9", "object") +
                           property("unset", "0", "object") + property("lost", "8", "object") +
                           R"(<property name="body" type="class">)" +
                           properties(property("mass", "1.5", "float")) + "</property>") +
                R"(</object><object id="9" x="3" y="4" width="5" height="6"/>)"));
    CHECK(map.level.things.at(0).properties == Properties{{"locked", true},
                                                          {"cost", -2.0},
                                                          {"note", std::string{"12"}},
                                                          {"key", ObjectId{9}},
                                                          {"body.mass", 1.5}});
    CHECK(map.level.referents.at(ObjectId{9}).bounds == Box{3, 4, 8, 10});
    CHECK(warns_once(map, R"(the property "lost" refers to object 8, which is not in the map)"));
}

TEST_CASE_FIXTURE(ObjectFolder, "a property that is read gets its type, however it was typed in") {
    folder.write("w.tx", R"(<template><object type="walker">)" +
                             properties(property("patrol", "1") + property("Facing", " Right")) +
                             "</object></template>");
    const auto walker = [&](const std::string& list) {
        return playable(objects(R"(<object template="w.tx">)" + properties(list) + "</object>"));
    };
    CHECK(walker(property("patrol", "64")).level.creatures.at(0).properties ==
          Properties{{"patrol", 64.0}, {"facing", std::string{"right"}}});
    CHECK(warns_once(walker(property("facing", "up")),
                     R"("facing" must be one of left, right, not "up")"));
    CHECK(warns_once(walker(property("patrol", "far")), R"("patrol" must be a number, not "far")"));
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "abilities come from the map and from things, and a wrong one gives its line") {
    CHECK(playable(properties(property("abilities", "all"))).level.abilities ==
          Abilities::parse("all"));
    CHECK_REFUSED(playable(properties(property("abilities", "flight"))), "roof.tmx:2: ");
    CHECK_REFUSED(playable(objects(R"(<object type="ability"/>)")),
                  R"(roof.tmx:2: an ability needs the property "grants")");
}

TEST_CASE_FIXTURE(ObjectFolder, "a template cannot multiply its properties past the limit") {
    folder.write("big.tx", R"(<template><object type="exit">)" +
                               properties(property("a", times(640'000, "a"))) +
                               "</object></template>");
    CHECK_REFUSED(read(objects(times(201, R"(<object template="big.tx"/>)"))),
                  "too many points and properties");
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "an unknown class warns once and lists the known ones; no class is no matter") {
    const Map map =
        playable(objects("<object/>\n<object type=\"Wlaker\"/><object type=\"wlaker\"/>"));
    CHECK(warns_once(map,
                     R"(roof.tmx:3: unknown object class "Wlaker"; the classes are start, exit)"));
    CHECK(map.level.creatures.empty());
}

TEST_CASE_FIXTURE(ObjectFolder, "a level has at most one start") {
    CHECK_REFUSED(playable(std::string(start) + "\n"), R"(roof.tmx:3: this is a second "start")");
    CHECK(playable("").level.start == Vec2{8, 16});
}

TEST_CASE_FIXTURE(ObjectFolder, "with no start, the hero begins on the first safe ground") {
    const auto tall = [&](std::string_view tiles) {
        return read_text(with(with(tmx(layer(tiles)), R"(height="2")", R"(height="4")"),
                              R"(height="2")", R"(height="4")"));
    };
    const Map room = tall("2,2,2, 0,0,0, 4,0,0, 2,2,2");
    CHECK(room.level.start == Vec2{24, 48});
    REQUIRE(room.warnings.size() == 1);
    CHECK(room.warnings[0].find(R"("start" is missing, so the hero begins at (24, 48))") !=
          std::string::npos);
    CHECK(tall("0,2,2, 0,2,2, 0,2,2, 0,2,2").level.start == Vec2{24, 0});
}

TEST_CASE_FIXTURE(ObjectFolder,
                  "a start or a checkpoint with no ground below it warns, and says what to do") {
    CHECK(playable(layer("0,0,0,3,0,0")).warnings.empty());
    const Map map =
        playable(layer("0,0,0,1,2,1") + objects(R"(<object type="checkpoint" x="40" y="16"/>)"));
    REQUIRE(map.warnings.size() == 2);
    CHECK(map.warnings[0].find("roof.tmx:2: no ground below the checkpoint at (40, 16)") !=
          std::string::npos);
    for (const char* words :
         {"below the start", "class \"solid\"", "bool property", "collision editor"})
        CHECK(map.warnings[1].find(words) != std::string::npos);
}

TEST_CASE_FIXTURE(ObjectFolder, "a thing can be above the map, but not beside or below it") {
    CHECK(thing(R"(<object type="exit" x="48" y="-99"/>)").feet == Vec2{48, -99});
    for (const std::string place : {R"(x="-1")", R"(x="49")", R"(y="33")"}) {
        const Map map = playable(objects("<object type=\"exit\" " + place + "/>"));
        CHECK(map.level.things.empty());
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
}  // namespace pushdown::map_objects_test
