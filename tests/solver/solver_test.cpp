#include "solver/dice.hpp"
#include "solving.hpp"

namespace pushdown::solver::solver_test {
namespace {

constexpr Goal perfect{.unhurt = true, .all_parcels = true};

TEST_CASE("a corridor is crossed by holding Right, and nothing else") {
    Scene scene = room("@............................E", "##############################");
    for (const Buttons buttons : solve(scene)) REQUIRE(buttons == Buttons{right});
}

TEST_CASE("a gap takes one jump, and little more time than running") {
    Scene flat = room("@...................E", "#####################");
    Scene scene = room("@...................E", "#########...#########");
    const Route route = solve(scene, perfect);
    CHECK(presses_of(route, jump) == 1);
    CHECK(presses_of(route, left) + presses_of(route, shoot) + presses_of(route, up) == 0);
    CHECK(route.size() <= solve(flat).size() + 15);
}

TEST_CASE("a seed gives one route on any number of threads, and another seed gives another") {
    const auto route = [](Seed seed, unsigned threads) {
        Scene scene = room("@.....w....*.....t......E", "########..####..#########");
        return solve(scene, perfect, seed, {threads});
    };
    const Route alone = route(Seed{1}, 1);
    CHECK(route(Seed{1}, 5) == alone);
    CHECK(route(Seed{2}, 1) != alone);
}

TEST_CASE("it doubles back for a parcel, and through a level that winds") {
    Scene scene{"*.........@...................",  //
                "..............................",  //
                "###########################...",  //
                "..............................",  //
                "..............................",  //
                ".E.........................*..",  //
                "##############################"};
    solve(scene, perfect);
}

TEST_CASE("it breaks blocks, and shoots what fills a passage") {
    Scene scene{"......###############",  //
                "......###############",  //
                "......###############",  //
                ".@....###############",  //
                "%%%%%%###############",  //
                "......###############",  //
                "..................###",  //
                "............w...E.###",  //
                "#####################"};
    solve(scene, perfect);
    CHECK_FALSE(scene.world.broken.empty());
}

TEST_CASE("it beats a boss") {
    Scene scene = room(".@............B.....", "####################");
    scene.whole("boss.health") = 6;
    scene.world = begin(scene.level, scene.tuning);
    solve(scene, perfect);
    CHECK_FALSE(scene.creature().alive());
}

TEST_CASE("it uses an ability that it is given, and finds no way without") {
    const std::string_view shaft = "#...########";
    std::vector<std::string_view> rows{"............", "............", "..........E."};
    rows.insert(rows.end(), 16, shaft);
    rows.insert(rows.end(), {"#.@.########", "############"});
    Scene scene{"@"};
    scene.level = level_from(rows);
    scene.world = begin(scene.level, scene.tuning);
    fail_to_solve(scene);
    solve(scene.give("wall_jump"), perfect);
}

TEST_CASE("a way that must hurt is found only if that is allowed") {
    Scene scene{"################",  //
                "................",  //
                ".@....^^^^....E.",  //
                "################"};
    fail_to_solve(scene, {.unhurt = true});
    solve(scene);
    CHECK(scene.world.score.hits_taken == 1);
}

TEST_CASE("with no way, it knows what it reached") {
    Scene scene{"......#......",  //
                "......#......",  //
                "@.C.E.#.C.*..",  //
                "#############"};
    scene.real("jump.speed") = 0;
    const Coverage coverage = fail_to_solve(scene, {.all_parcels = true});
    CHECK(coverage.cleared);
    REQUIRE(coverage.things.size() == 1);
    CHECK(puzzle_of(scene).thing(coverage.things[0]).feet.x < 6 * tile_size);
    CHECK(coverage.squares.contains({2, 2}));
    CHECK(coverage.squares.rbegin()->column < 6);
}

TEST_CASE("levels that are made at random are solved, with the shipped jump and a weaker one") {
    Dice dice{Seed{7}};
    for (const double strength : {1.0, 1.0, 0.75, 0.75}) {
        std::string row = ".@..";
        std::string floor = "####";
        for (int piece = 0; piece < 5; ++piece) {
            const int gap = dice.between(0, 2);
            row += std::string(gap + 3, '.') + ".w*^"[dice.between(0, 3)] + "...";
            floor += std::string(gap, '.') + "#######";
        }
        INFO(row, "\n", floor);
        Scene scene = room(row + "E", floor + "#");
        scene.real("jump.speed") *= strength;
        solve(scene, perfect);
    }
}

TEST_CASE("a tree gives the same worlds whichever of them it has cached") {
    const Scene scene = room("@....w....", "##########");
    const Puzzle puzzle = puzzle_of(scene);
    Tree tree{puzzle, scene.world, mebibyte};
    Dice dice{{}};
    NodeId id = root_node;
    for (int depth = 0; depth < 6; ++depth) {
        id = tree.add({id, {25}, {dice.seed()}});
        if (depth == 2) tree.cache(id, tree.world_at(id));
    }
    CHECK(hash(tree.world_at(id)) == hash(puzzle.after(scene.world, tree.route_to(id))));
}

}  // namespace
}  // namespace pushdown::solver::solver_test
