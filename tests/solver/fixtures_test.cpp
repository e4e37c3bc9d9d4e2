#include "solving.hpp"
#include "support/yard.hpp"

namespace pushdown::solver::fixtures_test {
namespace {

constexpr Goal unhurt{.unhurt = true};

TEST_CASE("it goes back for a switch, and is at the door in time") {
    Yard yard{"########################################",  //
              "........................................",  //
              "........................................",  //
              "....................@................E..",  //
              "########################################"};
    const ObjectId door = yard.add("door", Box{528, 16, 544, 64});
    const double run = 500 / yard.real("run.speed") / ticks_per_second;
    SUBCASE("with time to spare") {
        yard.add("switch", Vec2{24, 64}, {{"target", door}, {"seconds", run + 0.5}});
        CHECK(presses_of(solve(yard, unhurt), left) <= 2);
    }
    SUBCASE("or never") {
        yard.add("switch", Vec2{24, 64}, {{"target", door}, {"seconds", 0.2}});
        fail_to_solve(yard);
    }
}

TEST_CASE("it waits for a lift, and rides it over a gap") {
    Yard yard{"................................",  //
              "................................",  //
              "................................",  //
              ".@............................E.",  //
              "####........................####"};
    fail_to_solve(yard, unhurt);
    yard.add_lift({400, 64, 448, 72}, {-336, 0}, {{"speed", 60.0}});
    const Route route = solve(yard, unhurt);
    CHECK(std::ranges::count(route, Buttons{}) > std::ssize(route) / 4);
}

TEST_CASE("it climbs a ladder and a slope") {
    Yard yard{"..........",  //
              ".........E",  //
              "....H../##",  //
              "....H#####",  //
              "....H#####",  //
              "....H#####",  //
              ".@..H#####",  //
              "##########"};
    yard.real("jump.speed") = 0;
    solve(yard, unhurt);
}

}  // namespace
}  // namespace pushdown::solver::fixtures_test
