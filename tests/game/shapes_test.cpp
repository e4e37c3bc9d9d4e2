// Collision that is not whole 16 px tiles, and what creatures read from the map.
#include <random>

#include "support/scene.hpp"
#include "support/soak.hpp"

namespace pushdown::shapes_test {
namespace {

constexpr double shapes_floor = 96;

Scene yard() {
    return {"....................", "....................", "....................",
            "....................", "....................", ".@..................",
            "####################"};
}

Scene yard_with(Box box, Tile tile = Tile::solid) {
    Scene scene = yard();
    scene.level.grid.fill(box, tile);
    return scene;
}

Scene& add_walker(Scene& scene, Vec2 feet, Properties properties = {}) {
    scene.level.creatures.push_back({"walker", feet, "", std::move(properties)});
    scene.world = begin(scene.level, scene.tuning);
    return scene;
}

/// The least and the greatest x in half a minute.
Vec2 beat(Scene& scene) {
    scene.world.rules.damage = Damage::off;
    Vec2 ends{1e9, 0};
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        const double x = scene.wait().creature().mover.feet.x;
        ends = {std::min(ends.x, x), std::max(ends.y, x)};
    }
    return ends;
}

TEST_CASE("the same room plays the same, whatever the size of its tiles") {
    const auto room = [](Vec2 cell) {
        Grid grid{static_cast<int>(480 / cell.x), static_cast<int>(240 / cell.y), cell};
        for (const Box box : {Box{0, 192, 480, 240},
                              {128, 160, 160, 192},
                              {208, 144, 272, 176},
                              {352, 96, 368, 192}})
            grid.fill(box, Tile::solid);
        grid.fill(Box{48, 144, 112, 160}, Tile::platform);
        const std::vector<Placement> placed{{"start", {24, 192}}, {"walker", {320, 192}}};
        return Level{grid, placed};
    };
    for (const Vec2 cell : {Vec2{4, 4}, {5, 15}, {8, 24}, {32, 48}, {240, 240}}) {
        Scene usual = yard();
        Scene other = yard();
        usual.world = begin(usual.level = room({16, 16}), usual.tuning);
        other.world = begin(other.level = room(cell), other.tuning);
        std::mt19937 random{1};
        for (int press = 0; press < 300; ++press) {
            Buttons held{random() % 3 == 0 ? left : right};
            for (const Button button : {jump, down, shoot})
                if (random() % 3 == 0) held.add(button);
            INFO(cell.x, " x ", cell.y, ", press ", press);
            REQUIRE(usual.hold(held, 12).feet() == other.hold(held, 12).feet());
            REQUIRE(usual.creature().mover.feet == other.creature().mover.feet);
        }
    }
}

TEST_CASE("a half tile is stood on, run into and ducked under") {
    CHECK(yard_with({64, 88, 80, 96}).drop_from({72, 40}).wait().hold_until({}, "Stand").feet() ==
          Vec2{72, 88});
    CHECK(yard_with({72, 0, 80, 96}).hold({right}, 120).feet().x ==
          72 - upright(shipped_tuning()).size.x / 2);
    Scene low = yard_with({64, 64, 96, 72});
    CHECK(low.hold({right}, 120).feet().x == 64 - upright(shipped_tuning()).size.x / 2);
    CHECK(low.hold_until({down, right}, [&] { return low.feet().x > 110; }).grounded());
}

TEST_CASE("nothing passes through a wall or a floor of one pixel") {
    Scene wall = yard_with({101, 0, 102, 96});
    CHECK(add_walker(wall, {130, shapes_floor}).hold({right}, 120).feet().x == 96);
    const int health = wall.creature().health;
    CHECK(wall.hold({left}, 9).hold({right}).tap(shoot).wait(60).creature().health == health);
    CHECK(
        yard_with({0, 51, 99, 52}).drop_from({24, -900}).wait().hold_until({}, "Stand").feet().y ==
        51);
    CHECK(yard_with({0, 61, 99, 62}).rise({jump}) ==
          doctest::Approx(shapes_floor - 62 - upright(shipped_tuning()).size.y));
}

TEST_CASE("a platform off the grid is solid only from above") {
    Scene scene = yard_with({0, 75, 64, 90}, Tile::platform);
    scene.rise({jump});
    CHECK(scene.hold_until({}, "Stand").feet().y == 75);
    CHECK(scene.hold({down}, 2).hold({down, jump}).wait(60).feet().y == shapes_floor);
}

TEST_CASE("spikes hurt at any size") {
    for (const Box box : {Box{64, 92, 68, 96}, {64, 32, 128, 96}}) {
        Scene scene = yard_with(box, Tile::spikes);
        CHECK(scene.hold_until({right}, [&] { return scene.hearts_lost() > 0; }).feet().x < 76);
    }
}

TEST_CASE("a breakable piece breaks") {
    Scene scene = yard_with({0, 70, 160, 75}, Tile::breakable);
    scene.drop_from({24, 40}).wait().hold_until({down},
                                                [&] { return !scene.world.broken.empty(); });
    CHECK(scene.world.broken.front().row == 4);
}

TEST_CASE("what is placed a little into a piece is put beside it or on it") {
    const Scene scene = yard_with({70, 55, 90, 96});
    const Terrain terrain{scene.level.grid, {}};
    CHECK(terrain.foothold({68, 96}, upright(shipped_tuning()).size) == Vec2{65, 96});
    CHECK(terrain.foothold({80, 57}, upright(shipped_tuning()).size) == Vec2{80, 55});
}

TEST_CASE("safe ground may be a piece, but not one behind a thin wall") {
    Grid grid{10, 6};
    for (const Box box :
         {Box{32, 88, 48, 96}, {50, -99, 51, 96}, {50, 0, 160, 1}, {144, 88, 160, 96}})
        grid.fill(box, Tile::solid);
    CHECK(Terrain{grid, {}}.safe_place({72, 80}, {10, 14}) == Vec2{152, 88});
}

TEST_CASE("a walker turns at the ends of a piece") {
    Scene scene = yard_with({103, 53, 171, 58});
    const Vec2 ends = beat(add_walker(scene, {140, 53}));
    CHECK(std::abs(ends.x - 111) < 2);
    CHECK(std::abs(ends.y - 163) < 2);
}

TEST_CASE("a creature faces as the map says, and a walker keeps to its patrol or its route") {
    Scene turned = yard();
    CHECK(add_walker(turned, {200, shapes_floor}, {{"facing", std::string{"right"}}})
              .creature()
              .facing == Facing::right);

    Scene patrol = yard();
    Scene route = yard();
    route.level.referents[ObjectId{3}].bounds = {170, 0, 230, 0};
    for (const Vec2 ends :
         {beat(add_walker(patrol, {200, shapes_floor}, {{"patrol", 60.0}})),
          beat(add_walker(route, {180, shapes_floor}, {{"route", ObjectId{3}}}))}) {
        CHECK(std::abs(ends.x - 170) < 2);
        CHECK(std::abs(ends.y - 230) < 2);
    }
}

TEST_CASE("random play among random rectangles puts nobody inside a wall") {
    std::mt19937 random{1};
    const auto upto = [&](std::size_t most) {
        return static_cast<double>(random() % (most * 4)) / 4;
    };
    for (const Vec2 cell : {Vec2{4, 4}, {16, 16}, {25, 40}, {200, 200}}) {
        Grid grid{static_cast<int>(400 / cell.x), static_cast<int>(200 / cell.y), cell};
        grid.fill(Box{0, 190, 400, 200}, Tile::solid);
        for (int count = 0; count < 30; ++count)
            grid.fill(Box{0, 0, 1 + upto(40), 1 + upto(12)} + Vec2{upto(400), upto(190)},
                      static_cast<Tile>(1 + count % 4));
        std::vector<Placement> placed{{"start", {upto(400), 190}}};
        for (const Species* species : all_species())
            if (!species->boss)
                placed.push_back({std::string{species->name}, {upto(400), upto(190)}});
        CHECK_FALSE(soak({grid, placed}, shipped_tuning(), 1, {5000}).empty());
    }
}

}  // namespace
}  // namespace pushdown::shapes_test
