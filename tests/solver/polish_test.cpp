#include "solver/compass.hpp"
#include "solving.hpp"

namespace pushdown::solver::polish_test {
namespace {

Route route_of(std::initializer_list<std::pair<Buttons, std::size_t>> holds) {
    Route route;
    for (const auto& [buttons, ticks] : holds) route.insert(route.end(), ticks, buttons);
    return route;
}

Scene corridor() {
    return room("....@..................................E", std::string(40, '#'));
}

/// Up to the tick that clears the level.
Route dithering(const Scene& scene) {
    Route route = route_of({{{right}, 30},
                            {{left, jump}, 25},
                            {{right, down}, 20},
                            {{}, 40},
                            {{left, shoot}, 9},
                            {{right}, 2000}});
    route.resize(puzzle_of(scene).after(scene.world, route).tick.count);
    return route;
}

TEST_CASE("a press, a flicker and aimless steering each take more effort than waiting") {
    const auto effort = [](Buttons buttons, std::size_t ticks) {
        return effort_of(route_of({{{}, 10}, {buttons, ticks}, {{}, 30 - ticks}}), {});
    };
    CHECK(effort({}, 10) < effort({shoot}, 10));
    CHECK(effort({shoot}, 10) < effort({shoot}, 2));
    CHECK(effort({left}, 10) < effort({left}, 20));
}

TEST_CASE("a wait is spent standing still, however the rough route passed the time") {
    const Scene scene = corridor();
    const Puzzle puzzle = puzzle_of(scene);
    const Route rough = route_of({{{right}, 70}, {{left}, 25}, {{right, down}, 13}, {{}, 40}});
    const World end = puzzle.after(scene.world, rough);
    const auto reached = [&](const World& world) {
        return world.tick >= end.tick &&
               tiles_between(world.hero.mover.feet, end.hero.mover.feet) < 0.5;
    };
    const Stretch stretch{puzzle, scene.world, {}, {reached}};
    Shortener shortener{stretch, rough};
    while (!shortener.over()) shortener.advance();
    CHECK(presses_of(shortener.route(), right) == 1);
    CHECK(presses_of(shortener.route(), left) + presses_of(shortener.route(), down) == 0);
}

TEST_CASE("a guide has no detours, and a leg may end beyond its goal but not short of it") {
    const Scene scene = corridor();
    const Puzzle puzzle = puzzle_of(scene);
    const Route rough = dithering(scene);
    const Guide guide{puzzle, scene.world, rough};
    const std::size_t goal = guide.leg_after(guide.leg_after(0));
    for (std::size_t index = goal; index < guide.last(); ++index)
        CHECK(guide.at(index).feet.x < guide.at(index + 1).feet.x);
    CHECK(guide.last() <= 40);

    const auto world_at = [&](std::size_t index) {
        return puzzle.after(scene.world, std::span{rough}.first(guide.at(index).tick));
    };
    CHECK(guide.arrival(goal, world_at(goal + 3)) == goal + 3);
    CHECK_FALSE(guide.arrival(goal, world_at(goal - 2)).has_value());
}

TEST_CASE("with an example, a climb is found again with a fraction of the work" *
          doctest::test_suite("ci")) {
    std::vector<std::string_view> rows{"............", "............", "..........E."};
    rows.insert(rows.end(), 30, "#...########");
    rows.insert(rows.end(), {"#.@.########", "############"});
    Scene scene{"@"};
    scene.level = level_from(rows);
    scene.world = begin(scene.level, scene.tuning);
    const Puzzle puzzle = puzzle_of(scene.give("wall_jump"));

    const auto search = [&](Target target, Seed seed) {
        Search found{puzzle, scene.world, std::move(target), seed};
        while (!found.over()) found.advance({.batch = 1});
        return found;
    };
    const Search first = search(level_end(puzzle, scene.world), Seed{1});
    const Guide guide{puzzle, scene.world, first.way().value()};
    CHECK(search(guide.target(guide.last()), Seed{2}).work() < first.work() / 2);
}

TEST_CASE("a fight makes the most of each opening" * doctest::test_suite("ci")) {
    Scene scene = room(".@............B.....", "####################");
    scene.whole("boss.health") = 30;
    scene.world = begin(scene.level, scene.tuning);
    World world = scene.world;
    int openings = 0;
    for (const Buttons buttons : solve(scene, {.unhurt = true})) {
        puzzle_of(scene).step(world, buttons);
        if (world.journal.played("stagger"_sound)) ++openings;
    }
    CHECK(openings <= 5);  // Each of its three phases takes one.
}

}  // namespace
}  // namespace pushdown::solver::polish_test
