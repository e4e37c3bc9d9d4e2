// What the body's states share.
#pragma once

#include "game/hero/body/dead.hpp"
#include "game/hero/body/hurt.hpp"
#include "game/hero/body/jump.hpp"

namespace pushdown::body {

struct Alive {
    auto on(Hero& hero, const FellOut&) -> Next<Clear<Dead>> {
        hero.lose_health();
        if (!hero.self.alive()) return clear(Dead{});
        return stay;
    }

    auto on(Hero&, const Respawned&) -> Next<Clear<Stand>> { return clear(Stand{}); }
};

struct InControl : Within<Alive> {
    static constexpr bool in_control = true;

    auto on(Hero& hero, const Damaged& damage) -> Next<Push<Hurt>, Clear<Dead>> {
        hero.hitstop(hero.tuning.get<HurtTuning>().freeze);
        hero.lose_health();
        if (!hero.self.alive()) return clear(Dead{});
        return push(Hurt{damage.source.x > hero.self.mover.feet.x ? Facing::left : Facing::right});
    }

    auto on(Hero& hero, const Sprung&) -> Next<Jump> { return sprung(hero); }

    static Jump sprung(const Hero& hero) {
        return {hero.tuning.get<SpringTuning>().speed, Launch::bounce};
    }
};

/// The bottom of the stack, so every way out of it is a push.
struct OnFeet : Within<InControl> {
    auto update(Hero& hero) -> Next<Push<Fall>> {
        if (!hero.on_ground()) return push(Fall{});
        hero.steer(hero.tuning.get<RunTuning>().speed);
        return stay;
    }

    auto on(Hero& hero, const Sprung&) -> Next<Push<Jump>> { return push(InControl::sprung(hero)); }
};

struct Crouched : Within<InControl> {
    static Stance stance(const Tuning& tuning) { return crouched(tuning); }

    auto pre_update(Hero& hero) -> Next<Fall> {
        if (!hero.on_ground()) return Fall{};
        return stay;
    }
};

struct Airborne : Within<InControl> {
    auto pre_update(Hero& hero) -> Next<Pop> {
        if (hero.on_ground()) return pop;
        return stay;
    }
};

}  // namespace pushdown::body
