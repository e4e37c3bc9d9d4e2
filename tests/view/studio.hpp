// A world on a long flat floor, and the view that follows it.
#pragma once

#include <doctest/doctest.h>

#include "formats/tuning_file.hpp"
#include "game/view_tuning.hpp"
#include "view/level_view.hpp"

namespace pushdown {

inline const Art& shipped_art() {
    static const Art art{{PUSHDOWN_SOURCE_DIR "/assets"}};
    return art;
}

struct Studio {
    static constexpr Vec2 start{100 * tile_size, 30 * tile_size};

    explicit Studio(std::vector<Placement> placements = {}, int rows = 50)
        : level(floor(rows), (placements.push_back({"start", start}), placements)) {}

    static Grid floor(int rows) {
        Grid grid{200, rows};
        for (int column = 0; column < grid.columns(); ++column)
            grid.add({column, cell_of(start.y)}, Tile::solid);
        return grid;
    }

    Studio& hold(Buttons buttons, int ticks = 1) {
        while (ticks-- > 0) {
            step(world, level, tuning, buttons);
            view.follow(subject());
        }
        return *this;
    }

    /// Puts the hero in the air, this far above the start, and cuts to there.
    void lift(double height) {
        world.hero.mover.was = world.hero.mover.feet = start - Vec2{0, height};
        world.hero.mover.grounded = false;
        view.cut(subject());
    }

    Subject subject() const { return {world, level, tuning}; }
    Viewpoint seen(const ViewOptions& options = {.shake = false}, double blend = 1) const {
        return view.viewpoint(subject(), options, blend);
    }
    Point hero_on_screen() const { return seen().on_screen(world.hero.mover); }

    Image picture(const ViewOptions& options = {}) const {
        Canvas canvas;
        view.draw({canvas, shipped_art(), default_prompts()}, subject(), options);
        return std::move(canvas).image();
    }

    /// The shipped tuning, with the view's numbers pinned.
    static Tuning pinned() {
        Tuning tuning = read_tuning(PUSHDOWN_SOURCE_DIR "/assets/tuning.toml");
        tuning.get<CameraTuning>().look_ahead.value = 40;
        tuning.get<CameraTuning>().ease.value = 0.12;
        tuning.get<CameraTuning>().hop.value = 64;
        tuning.get<CameraTuning>().look_down.value = 56;
        tuning.get<EffectsTuning>().shake.value = 4;
        tuning.get<EffectsTuning>().shake_time.count = 14;
        tuning.get<EffectsTuning>().flash.count = 5;
        return tuning;
    }

    Level level;
    Tuning tuning = pinned();
    World world = begin(level, tuning);
    LevelView view{shipped_art(), {}, subject()};
};

}  // namespace pushdown
