// Going up: off the ground, a wall, a spring or whatever a dive has hit.
#pragma once

#include "game/hero/body/fall.hpp"

namespace pushdown::body {

/// Only a bounce cannot be cut short by letting go.
NAMED_ENUM(Launch, ground, wall, bounce)

struct Jump {
    using ParentState = Airborne;
    static constexpr Buttons sustained_by{Button::jump};

    double speed;
    Launch from = Launch::ground;
    double carried_speed = 0;  ///< Along the ground. It is kept while that way is held.
    Ticks coast;               ///< With no steering.
    FIELDS(speed, from, carried_speed, coast)

    static Jump off_ground(Hero& hero, double carried = 0) {
        hero.controls.consume(Button::down);  // Or the jump would turn straight into a dive.
        return {hero.tuning.get<JumpTuning>().speed, Launch::ground, carried};
    }

    static auto enter_from(Hero& hero, const OnFeet&) -> Next<Push<Jump>> {
        if (hero.has_footing() && hero.consume_jump()) return push(off_ground(hero));
        return stay;
    }

    // In coyote time. What is left of a slide's speed is kept, as it would have been at the edge.
    static auto enter_from(Hero& hero, const Fall&) -> Next<Jump> {
        if (hero.has_footing() && hero.consume_jump())
            return Jump{hero.tuning.get<JumpTuning>().speed, Launch::ground,
                        magnitude(hero.velocity.x)};
        return stay;
    }

    void enter(Hero& hero) const {
        hero.launch(speed);
        if (from == Launch::ground) hero.play({"jump"_sound, "dust_jump"_effect, 0, 1});
        if (from == Launch::bounce) hero.recharge();
    }

    auto update(Hero& hero, Age age) -> Next<Fall> {
        if (hero.velocity.y >= 0) return Fall{};
        carried_speed = std::min(carried_speed, magnitude(hero.velocity.x));
        if (age >= coast) hero.steer(std::max(+hero.tuning.get<RunTuning>().speed, carried_speed));
        if (from != Launch::bounce && !hero.controls.holds(Button::jump)) {
            const double gravity = hero.tuning.get<JumpTuning>().release_gravity;
            hero.velocity.y = approach(hero.velocity.y, 0, gravity);
        } else {
            hero.fall();
        }
        return stay;
    }

    auto resume(Hero&) -> Next<Fall> { return Fall{}; }
};

}  // namespace pushdown::body
