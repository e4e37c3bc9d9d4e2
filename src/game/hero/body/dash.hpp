// A short straight burst, on the ground or once in the air. A landing or a bounce gives it back. It
// can be cut short by a dive, or on the ground by a long jump.
#pragma once

#include "game/hero/body/dive.hpp"

namespace pushdown::body {

struct DashTuning {
    Speed speed;
    Duration time;
    Speed exit_speed;
    Speed jump_speed;
    Duration cooldown;
    Moment early;
    Moment freeze;  ///< Hitstop.
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(speed, time, exit_speed, jump_speed, cooldown, early, freeze, muzzle_x, muzzle_y,
           muzzle_up_x, muzzle_up_y)
};

struct Dash : Within<InControl> {
    static constexpr std::string_view ability = "dash";
    static constexpr std::string_view hint = "Press {dash}, on the ground or in the air";
    static constexpr EffectName trail = "dash_trail"_effect;

    static Stance stance(const Tuning& tuning) {
        return with_muzzle(upright(tuning), tuning.get<DashTuning>());
    }

    static bool consume_press(Hero& hero) {
        return hero.can(ability) &&
               hero.controls.consume(Button::dash, hero.tuning.get<DashTuning>().early);
    }

    static auto enter_from(Hero& hero, const OnFeet&) -> Next<Push<Dash>> {
        if (consume_press(hero)) return push(Dash{});
        return stay;
    }

    static auto enter_from(Hero& hero, const OneOf<Crouched, Airborne> auto&) -> Next<Dash> {
        if (consume_press(hero)) return Dash{};
        return stay;
    }

    void enter(Hero& hero) {
        const auto& dash = hero.tuning.get<DashTuning>();
        const auto heading = hero.controls.heading();
        if (heading && !hero.against_wall(*heading)) hero.facing = *heading;
        hero.spend(ability, dash.cooldown);
        hero.hitstop(dash.freeze);
        hero.play({"dash"_sound, "dash"_effect, 0.3, -0.6});
    }

    auto update(Hero& hero, Age age) -> Next<Jump, Dive, Fall> {
        const auto& dash = hero.tuning.get<DashTuning>();
        const auto fly = [&](double speed) { hero.velocity = turned({speed, 0}, hero.facing); };
        if (age > Ticks{}) {
            if (hero.has_footing() && hero.has_headroom() && hero.consume_jump()) {
                fly(dash.jump_speed);
                return Jump::off_ground(hero, dash.jump_speed);
            }
            if (!hero.on_ground() && hero.controls.consume(Button::down)) return Dive{};
            if (hero.velocity.x == 0) return Fall{};  // A wall.
        }
        if (age >= dash.time) {
            fly(dash.exit_speed);
            return Fall{};
        }
        fly(dash.speed);
        return stay;
    }

    auto resume(Hero&) -> Next<Fall> { return Fall{}; }
};

}  // namespace pushdown::body
