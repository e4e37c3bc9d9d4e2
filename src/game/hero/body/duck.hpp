// Low, and slow. Jump here drops through a platform, and never goes up.
#pragma once

#include "game/hero/body/fall.hpp"

namespace pushdown::body {

struct Duck : Within<Crouched> {
    static auto enter_from(Hero& hero, const OnFeet&) -> Next<Push<Duck>> {
        if (hero.on_ground() && (hero.controls.wants_to_duck() || !hero.has_headroom()))
            return push(Duck{});
        return stay;
    }

    void enter(Hero& hero) { hero.play({.sound = "duck"_sound, .stretch = -0.8}); }

    auto update(Hero& hero) -> Next<Fall, Pop> {
        if (!hero.controls.holds(Button::down) && hero.has_headroom()) return pop;
        if (hero.on_platform() && hero.consume_jump()) {
            hero.drop_through_platform();
            hero.controls.consume(Button::down);  // It was pressed on the ground, so it is no dive.
            return Fall{};
        }
        hero.steer(hero.tuning.get<RunTuning>().crawl_speed);
        return stay;
    }
};

}  // namespace pushdown::body
