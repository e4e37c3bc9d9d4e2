#include "solving.hpp"

namespace pushdown::solver::slack_test {
namespace {

constexpr Goal unhurt{.unhurt = true};

/// A run-up, and a gap of this many tiles. Nothing but a plain jump is any help.
Scene gap_of(int tiles) {
    const std::string ledge(8, '#');
    Scene scene =
        room(".@" + std::string(tiles + 13, '.') + "E", ledge + std::string(tiles, '.') + ledge);
    scene.real("dive.forward_speed") = 0;
    return scene;
}

Route run_and_jump(std::size_t at) {
    Route route(400, {right, jump});
    hold(route, 0, at, {jump}, {});
    return route;
}

/// The ticks on which the jump works, found by trying every one.
std::vector<std::size_t> window_of(const Scene& scene) {
    std::vector<std::size_t> ticks;
    for (std::size_t at = 1; at < 100; ++at) {
        const World end = puzzle_of(scene).after(scene.world, run_and_jump(at));
        if (end.cleared && end.score.hits_taken == 0) ticks.push_back(at);
    }
    return ticks;
}

int widest_gap() {
    int tiles = 1;
    while (!window_of(gap_of(tiles + 1)).empty()) ++tiles;
    return tiles;
}

TEST_CASE("a jump's slack is the width of its window, wherever in it the route jumps") {
    const Scene scene = gap_of(widest_gap());
    const std::vector<std::size_t> window = window_of(scene);
    for (const std::size_t at : window) {
        Route route = run_and_jump(at);
        route.resize(puzzle_of(scene).after(scene.world, route).tick.count);
        const auto moment = tightest_moment(puzzle_of(scene, unhurt), scene.world, route);
        REQUIRE(moment.has_value());
        CHECK(moment->slack.count == std::ssize(window));
        CHECK(moment->tick == at);
        CHECK(moment->pressed == Buttons{jump});
    }
}

TEST_CASE("the tightest moment of a solved level is the best that the level offers") {
    const int widest = widest_gap();
    for (const int tiles : {widest, widest - 3}) {
        const Scene scene = gap_of(tiles);
        Scene played = scene;
        const auto moment = tightest_moment(puzzle_of(scene, unhurt), scene.world,
                                            solve(played, unhurt), comfortable_slack);
        const int offered =
            std::min(static_cast<int>(window_of(scene).size()), comfortable_slack.count);
        // Another run-up meets the edge a fraction of a tick sooner or later.
        CHECK(std::abs((moment ? moment->slack : comfortable_slack).count - offered) <= 1);
    }
}

TEST_CASE("a press that nothing depends on has ample slack") {
    const Scene scene = gap_of(0);
    Route route = run_and_jump(30);
    route.resize(puzzle_of(scene).after(scene.world, route).tick.count);
    CHECK_FALSE(tightest_moment(puzzle_of(scene, unhurt), scene.world, route).has_value());
}

}  // namespace
}  // namespace pushdown::solver::slack_test
