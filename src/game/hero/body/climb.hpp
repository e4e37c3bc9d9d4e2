// On a ladder. Up or Down takes it, Left and Right turn to shoot, and Jump leaves it.
#pragma once

#include "game/hero/body/jump.hpp"

namespace pushdown::body {

struct ClimbTuning {
    Speed speed;
    Speed down_speed;
    Pixels reach;
    Moment stride;
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(speed, down_speed, reach, stride, muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y)
};

struct Climb : Within<InControl> {
    static constexpr Cue landing{};
    static constexpr bool holds_on = true;

    static Stance stance(const Tuning& tuning) {
        return with_muzzle(upright(tuning), tuning.get<ClimbTuning>());
    }

    /// The rungs between two heights above the feet.
    static std::optional<Box> ladder(const Hero& hero, double low, double high) {
        const double reach = std::max(+hero.tuning.get<ClimbTuning>().reach, 1.0);
        const Vec2 feet = hero.self.mover.feet;
        return hero.terrain().ladder_in(
            {feet.x - reach, feet.y - high, feet.x + reach, feet.y - low});
    }

    static std::optional<Box> in_hand(const Hero& hero) {
        return ladder(hero, 0, hero.self.mover.size.y);
    }

    static bool leads_down(const Hero& hero) { return hero.on_platform() && ladder(hero, -1, 0); }

    static auto enter_from(Hero& hero, const OnFeet&) -> Next<Push<Climb>> {
        if (hero.jump_pressed()) return stay;
        if (hero.controls.holds(Button::up) ? in_hand(hero).has_value()
                                            : hero.controls.holds(Button::down) && leads_down(hero))
            return push(Climb{});
        return stay;
    }

    /// What is held as the hero jumps off must not take the ladder again at once.
    static auto enter_from(Hero& hero, const OneOf<Jump, Fall> auto&) -> Next<Climb> {
        const bool wants = hero.controls.pressed(Button::up) ||
                           hero.controls.pressed(Button::down) ||
                           (hero.controls.holds(Button::up) && hero.velocity.y >= 0);
        if (wants && in_hand(hero)) return Climb{};
        return stay;
    }

    void enter(Hero& hero) {
        hero.recharge();
        hero.play({"climb"_sound});
    }

    auto update(Hero& hero, Age age) -> Next<Jump, Fall, Pop> {
        const auto& climb = hero.tuning.get<ClimbTuning>();
        const bool up = hero.controls.holds(Button::up);
        const bool down = hero.controls.holds(Button::down);
        hero.controls.consume(Button::up);
        hero.controls.consume(Button::down);
        hero.face_heading();
        hero.velocity = {};

        if (hero.consume_jump()) {
            if (down) return Fall{};
            return Jump::off_ground(hero);
        }
        if (down && leads_down(hero)) hero.drop_through_platform();
        const auto rungs = in_hand(hero);
        if (hero.on_ground() && !(up && rungs)) return pop;
        const Vec2 feet = hero.self.mover.feet;
        if (!rungs) {
            if (age > Ticks{} && leads_down(hero)) return stay;  // Stepping onto its top.
            return Fall{};
        }

        hero.velocity.x = approach(0, rungs->centre().x - feet.x, climb.down_speed);
        if (up) hero.velocity.y = -std::min(+climb.speed, feet.y - rungs->top);
        if (down) hero.velocity.y = climb.down_speed;
        if ((up || down) && age > Ticks{} && age.time.every(climb.stride + Ticks{1}))
            hero.play({"climb"_sound});
        return stay;
    }

    auto resume(Hero&) -> Next<Fall> { return Fall{}; }
};

}  // namespace pushdown::body
