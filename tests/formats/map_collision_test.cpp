#include "formats/limits.hpp"
#include "formats/map_folder.hpp"
#include "game/terrain.hpp"

namespace pushdown::map_collision_test {
namespace {

struct CollisionFolder : MapFolder {
    /// Gives gid 1 these attributes and this content.
    void first_tile(std::string_view attributes, std::string_view content) const {
        folder.write("art/tiles.tsx",
                     with(std::string(tileset), "<tile ",
                          fmt::format(R"(<tile id="0" {}>{}</tile><tile )", attributes, content)));
    }

    static std::string marked(const std::string& tiles, const std::string& list) {
        return with(tiles, "<data", properties(list) + "<data");
    }
};

std::vector<Box> pieces(const Map& map, Tile tile = Tile::solid) {
    const Grid& grid = map.level.grid;
    std::vector<Box> boxes;
    grid.any_cell({0, 0, grid.size().x, grid.size().y}, [&](Cell cell) {
        return grid.any_piece(cell, [&](const Block& piece) {
            if (piece.tile == tile) boxes.push_back(piece.box);
            return false;
        });
    });
    return boxes;
}

constexpr std::string_view lower_half = R"(<object y="8" width="16" height="8"/>)";

TEST_CASE_FIXTURE(CollisionFolder, "a map's tiles may be any size") {
    const Map map = read_text(
        with(with(tmx(layer("0,0,0,2,3,0", R"(offsetx="5")") + std::string(start)), "16", "5"),
             "16", "256"));
    CHECK(map.level.grid.size() == Vec2{15, 512});
    CHECK(collision(map) == ".../.#-/");
    CHECK(map.warnings.empty());
}

TEST_CASE_FIXTURE(CollisionFolder,
                  "a layer or a group gives its collision to tiles that have none") {
    const std::string tiles = "1,3,0,7,0,0";
    for (const std::string& body :
         {layer(tiles, R"(class="Solid")"), marked(layer(tiles), property("SOLID", "true", "bool")),
          R"(<group class="solid"><group>)" + layer(tiles) + "</group></group>",
          R"(<group class="spikes">)" + layer(tiles, R"(class="solid")") + "</group>"}) {
        CAPTURE(body);
        CHECK(collision(playable(body)) == "#-./#../");
    }
    CHECK(collision(playable(marked(layer(tiles), property("solid", "false", "bool")))) ==
          ".-./.../");
}

TEST_CASE_FIXTURE(CollisionFolder, "a tile's property marks it, unless its class does") {
    first_tile(R"(type="grass")", properties(property("platform", "true", "bool")));
    CHECK(collision(playable(layer("1,0,0,0,0,0"))) == "-../.../");
    CHECK(warnings(playable(layer("1,0,0,0,0,0"))).empty());
    first_tile(R"(type="spikes")", properties(property("solid", "true", "bool")));
    CHECK(collision(playable(layer("1,0,0,0,0,0"))) == "^../.../");
}

TEST_CASE_FIXTURE(CollisionFolder, "the class scenery turns collision off") {
    const std::string whole = objects(R"(<object width="16" height="16"/>)");
    first_tile(R"(type="scenery")", whole);
    CHECK(collision(playable(layer("1,7,0,0,0,0", R"(class="solid")"))) == ".#./.../");
    first_tile("", whole);
    CHECK(collision(playable(layer("1,2,0,0,0,0"))) == "##./.../");
    CHECK(collision(playable(layer("1,2,0,0,0,0", R"(class="scenery")"))) == ".#./.../");
}

TEST_CASE_FIXTURE(CollisionFolder,
                  "a tile's shapes flip with it, and have its class or their own") {
    first_tile("", objects(lower_half));
    const Map map = playable(layer("1,1073741825,536870913,0,0,0"));
    CHECK(collision(map) == ".../.../");
    CHECK(pieces(map) == std::vector<Box>{{0, 8, 16, 16}, {16, 0, 32, 8}, {40, 0, 48, 16}});

    first_tile(R"(type="platform")", objects(std::string(lower_half) +
                                             R"(<object type="spikes" width="4" height="8"/>)"));
    const Map mixed = playable(layer("1,0,0,0,0,0"));
    CHECK(pieces(mixed, Tile::platform) == std::vector<Box>{{0, 8, 16, 16}});
    CHECK(pieces(mixed, Tile::spikes) == std::vector<Box>{{0, 0, 4, 8}});
}

TEST_CASE_FIXTURE(CollisionFolder, "a shape that was drawn by hand is tidied") {
    first_tile("", objects(R"(<object x="0.18" y="-0.27" width="15.6" height="16.09"/>)"));
    CHECK(collision(playable(layer("1,0,0,0,0,0"))) == "#../.../");
    first_tile("", objects(R"(<object><polygon points="0,8.1 16,7.9 15.9,16 0,16"/></object>)"));
    CHECK(pieces(playable(layer("1,0,0,0,0,0"))) == std::vector<Box>{{0, 8, 16, 16}});
}

TEST_CASE_FIXTURE(CollisionFolder,
                  "a large tile's shape reaches as far as its picture, and breaks as one") {
    picture("crate.png", 32, 32);
    const Map map = playable(
        R"(<tileset firstgid="9"><tile id="0" type="breakable"><image source="crate.png"/>)" +
        objects(R"(<object width="32" height="32"/>)") + "</tile></tileset>" +
        layer("0,0,0,0,9,0"));
    const std::array broken{Cell{1, 1}};
    CHECK(Terrain{map.level.grid, {}}.walls_in({1, 0, 47, 32}) == Box{16, 0, 48, 32});
    CHECK_FALSE(Terrain{map.level.grid, broken}.blocks({1, 0, 47, 32}));
    CHECK(cell(map, 4).breakable());
}

TEST_CASE_FIXTURE(CollisionFolder,
                  "rectangles, square-cornered polygons and tile objects collide") {
    for (const std::string& body :
         {objects(R"(<object type="solid" y="16" width="36" height="99"/>)"),
          objects(R"(<object x="-1" width="36" height="16"/>)",
                  R"(class="solid" offsetx="1" offsety="16")"),
          objects(R"(<object type="solid" x="36" y="16" width="16" height="36" rotation="90"/>)"),
          objects(R"(<object y="16" width="36" height="16">)" +
                  properties(property("solid", "true", "bool")) + "</object>"),
          objects(R"(<object gid="2" y="32" width="36" height="16"/>)")}) {
        CAPTURE(body);
        const Map map = playable(body);
        CHECK(collision(map) == ".../##./");
        CHECK(pieces(map) == std::vector<Box>{{32, 16, 36, 32}});
        CHECK(map.warnings.empty());
    }
    CHECK(collision(playable(objects(R"(<object type="solid">
        <polygon points="0,0 16,0 16,16 32,16 32,0 48,0 48,32 0,32"/></object>)"))) == "#.#/###/");
    CHECK(collision(playable(objects(R"(<object type="platform" width="32" height="32"/>)"))) ==
          "--./.../");
    CHECK(warns_once(playable(objects(R"(<object type="solid" y="32" width="9" height="9"/>)")),
                     "the rectangle at (0, 32) is outside the map"));
}

TEST_CASE_FIXTURE(CollisionFolder, "a slope plays, flipped or not, and drawn a little off") {
    for (const char* points : {"0,16 16,0 16,16", "-0.2,15.9 16.3,0.1 15.8,16.2"}) {
        first_tile(R"(type="solid")",
                   objects(fmt::format(R"(<object><polygon points="{}"/></object>)", points)));
        const Map map = playable(layer("1073741825,0,0,0,1,2147483649"));
        const Terrain terrain{map.level.grid, {}};
        CHECK(collision(map) == ".../.../");
        CHECK(map.warnings.empty());
        CHECK(terrain.ground_below({19, 0, 20, 0}) == 28);
        CHECK(terrain.ground_below({36, 0, 37, 0}) == 20);
        CHECK(terrain.walls_in({3, 0, 4, 16}).value().bottom == 4);
    }
}

TEST_CASE_FIXTURE(CollisionFolder, "a solid polygon may slope, and a steep one is named") {
    const Map map = playable(
        objects(R"(<object type="solid"><polygon points="0,32 24,8 30,8 48,17 48,32"/></object>)"));
    const Terrain terrain{map.level.grid, {}};
    CHECK(terrain.ground_below({9, 0, 10, 0}) == 22);
    CHECK(terrain.ground_below({26, 0, 27, 0}) == 8);
    CHECK(terrain.ground_below({40, 0, 41, 0}) == 13);
    CHECK(terrain.at({24, 30}) == Tile::solid);

    const Map steep =
        playable(objects(R"(<object type="solid"><polygon points="0,32 16,0 16,32"/></object>)"));
    CHECK(collision(steep) == ".../.../");
    CHECK(pieces(steep).empty());
    CHECK(warns_once(steep, "no steeper than 45 degrees"));
}

TEST_CASE_FIXTURE(CollisionFolder, "a ladder is a tile or a rectangle, and its top is a platform") {
    first_tile(R"(type="Ladder")", "");
    for (const Map& map :
         {playable(layer("0,1,0,0,1,0")),
          playable(objects(R"(<object type="ladder" x="18" width="12" height="32"/>)"))}) {
        CHECK(collision(map) == ".-./.../");
        CHECK(map.level.grid.is_ladder({1, 1}));
        CHECK_FALSE(map.level.grid.is_ladder({0, 1}));
    }
}

TEST_CASE_FIXTURE(CollisionFolder, "a tile of a fixture's class is one, drawn as that tile") {
    for (const char* kind : {"crumble", "conveyor"}) {
        first_tile(fmt::format(R"(type="{}")", kind), "");
        const Map map = playable(layer("0,0,0,1,2147483649,0"));
        CHECK(map.warnings.empty());
        REQUIRE(map.level.fixtures.size() == 2);
        CHECK(map.level.fixtures[1].kind->name == kind);
        CHECK(map.level.fixtures[1].home == Box{16, 16, 32, 32});
        CHECK(map.level.fixtures[1].form.is_mirrored);
        CHECK(map.scenery.fixture_looks.at(1).has_value());
    }
}

TEST_CASE_FIXTURE(CollisionFolder, "fixtures are read with their paths and targets") {
    const Map map = playable(objects(R"(
        <object type="crumble" y="16" width="16" height="16"/>
        <object id="7" type="switch" x="8" y="32"><point/><properties>
          <property name="target" type="object" value="8"/>
          <property name="Seconds" value="1.5"/></properties></object>
        <object id="8" type="Lift" x="16" y="0.1" width="32" height="8"><properties>
          <property name="path" type="object" value="9"/>
          <property name="speed" type="int" value="90"/></properties></object>
        <object id="9" x="32" y="4"><polyline points="0,0 0,20"/></object>)"));
    CHECK(map.warnings.empty());
    REQUIRE(map.level.fixtures.size() == 3);
    CHECK(map.level.fixtures[1].target == FixtureId{2});
    CHECK(map.level.fixtures[1].lasts == Ticks{90});
    CHECK(map.level.fixtures[2].range() == Box{16, 0, 48, snapped(8.1) + 20});
    CHECK(map.level.fixtures[2].speed == 1.5);
}

TEST_CASE_FIXTURE(CollisionFolder, "a fixture that cannot do its job is named") {
    for (const auto& [object, cause] :
         {std::pair{R"(type="lift">)", "this lift stands still"},
          {R"(type="door">)", "this door never opens"},
          {R"(type="switch">)", "this switch does nothing"},
          {R"(type="crumble" rotation="30">)", "is an upright rectangle"},
          {R"(type="conveyor"><properties><property name="speed" value="1e9"/></properties>)",
           "a number from -600 to 600"}})
        CHECK(warns_once(
            playable(objects(fmt::format(R"(<object width="16" height="16" {}</object>)", object))),
            cause));
}

TEST_CASE_FIXTURE(CollisionFolder, "no other shape is taken for a square") {
    for (const auto& [name, rest] : {std::pair{"ellipse", "><ellipse/>"},
                                     {"capsule", "><capsule/>"},
                                     {"point", "><point/>"},
                                     {"polyline", R"(><polyline points="0,0 16,0"/>)"},
                                     {"rectangle", R"(rotation="30">)"}}) {
        const Map map = playable(objects(fmt::format(
            R"(<object type="solid" x="16" y="4" width="16" height="16" {}</object>)", rest)));
        CHECK(collision(map) == ".../.../");
        CHECK(pieces(map).empty());
        CHECK(warns_once(map, fmt::format("the {} at (16, 4) cannot be played", name)));
    }
}

TEST_CASE_FIXTURE(CollisionFolder, "collision shapes past a limit are refused") {
    const auto wide = [&](const std::string& list) {
        return read_text(
            with(tmx(objects(list)), R"(width="3" height="2")", R"(width="100000" height="1")"));
    };
    CHECK_REFUSED(wide(times(21, R"(<object type="solid" width="1600000" height="1"/>)")),
                  "too many pieces");
    CHECK_REFUSED(wide(R"(<object type="solid"><polygon points=")" +
                       times(limits::shape_points + 1, "0,0 ") + R"("/></object>)"),
                  "too many points in a collision shape");
}

}  // namespace
}  // namespace pushdown::map_collision_test
