// Solves a scene. Every search is bounded by work and not by the clock.
#pragma once

#include "solver/solver.hpp"
#include "support/scene.hpp"

namespace pushdown::solver {

inline Puzzle puzzle_of(const Scene& scene, Goal goal = {}) {
    return {scene.level, scene.tuning, goal};
}

inline void finish(Solver& solver, Work most_work, const Crew& crew = {}) {
    while (!solver.over() && (solver.polish() || solver.search().work() < most_work))
        solver.advance(crew);
}

/// Fails the test unless there is a way, and the scene, played along it, meets the goal.
inline Route solve(Scene& scene, Goal goal = {}, Seed seed = {}, const Crew& crew = {}) {
    Solver solver{puzzle_of(scene, goal), scene.world, seed};
    finish(solver, 5'000'000, crew);
    REQUIRE(solver.polish().has_value());
    for (const Buttons buttons : solver.best_route()) scene.hold(buttons);
    REQUIRE(scene.world.cleared);
    if (goal.unhurt) REQUIRE(scene.world.score.hits_taken == 0);
    if (goal.all_parcels) REQUIRE(scene.world.parcels == scene.level.parcels);
    return solver.best_route();
}

/// Fails the test if a short search finds a way.
inline Coverage fail_to_solve(const Scene& scene, Goal goal = {}) {
    Solver solver{puzzle_of(scene, goal), scene.world};
    finish(solver, 100'000);
    REQUIRE_FALSE(solver.polish().has_value());
    return solver.search().coverage();
}

inline int presses_of(const Route& route, Button button) {
    int presses = 0;
    bool held = false;
    for (const Buttons buttons : route)
        if (!std::exchange(held, buttons.has(button)) && held) ++presses;
    return presses;
}

/// A floor at the bottom of a tall room, with whatever `row` has standing on it.
inline Scene room(std::string_view row, std::string_view floor, int height = 12) {
    const std::string air(row.size(), '.');
    std::vector<std::string_view> rows(height, air);
    rows.insert(rows.end(), {row, floor});
    Scene scene{"@"};
    scene.level = level_from(rows);
    scene.world = begin(scene.level, scene.tuning);
    return scene;
}

}  // namespace pushdown::solver
