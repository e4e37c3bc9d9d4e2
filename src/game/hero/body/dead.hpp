// Out of health, until the world respawns the hero.
#pragma once

#include "game/hero/body/stand.hpp"

namespace pushdown::body {

struct Dead {
    static constexpr bool invulnerable = true;
    static constexpr bool poses_low = true;

    void enter(Hero& hero) {
        hero.velocity = {};
        hero.play(
            {.sound = "death"_sound, .effect = "dust_dive"_effect, .shake = 1, .flash = true});
    }

    void update(Hero& hero) { hero.fall(); }
    auto on(Hero&, const Respawned&) -> Next<Stand> { return Stand{}; }
};

}  // namespace pushdown::body
