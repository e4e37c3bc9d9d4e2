// Thrown back for a moment. It is pushed over whatever the hero was doing.
#pragma once

#include "game/hero/body/state.hpp"

namespace pushdown::body {

struct Hurt {
    using ParentState = Alive;
    static constexpr bool invulnerable = true;

    Facing thrown;
    FIELDS(thrown)

    void enter(Hero& hero) const {
        const auto& hurt = hero.tuning.get<HurtTuning>();
        hero.launch(hurt.knockup_speed);
        hero.velocity.x = sign(thrown) * hurt.knockback_speed;
        hero.play({.sound = "hurt"_sound, .shake = 1, .flash = true});
    }

    auto update(Hero& hero, Age age) -> Next<Pop> {
        if (age >= hero.tuning.get<HurtTuning>().stun) return pop;
        hero.fall();
        return stay;
    }
};

}  // namespace pushdown::body
