// Falling while pushing against a wall slows the fall, and jump kicks away from it.
#pragma once

#include "game/hero/body/jump.hpp"

namespace pushdown::body {

struct WallSlideTuning {
    Speed speed;
    Acceleration grip;
    Speed jump_speed;
    Speed kick_speed;
    Moment coast;
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(speed, grip, jump_speed, kick_speed, coast, muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y)
};

struct WallSlide {
    using ParentState = Airborne;
    static constexpr std::string_view ability = "wall_jump";

    static Stance stance(const Tuning& tuning) {
        return with_muzzle(upright(tuning), tuning.get<WallSlideTuning>());
    }
    static constexpr std::string_view hint = "Fall against a wall, then press {jump}";

    Facing wall;
    FIELDS(wall)

    static bool clings(const Hero& hero, Facing side) {
        return hero.velocity.y >= 0 && hero.controls.heading() == side && hero.against_wall(side);
    }

    static auto enter_from(Hero& hero, const Fall&) -> Next<WallSlide> {
        if (!hero.can(ability)) return stay;
        for (const Facing side : {Facing::left, Facing::right})
            if (clings(hero, side)) return WallSlide{side};

        // Coyote time: it comes back for no more than the jump.
        if (hero.self.wall_coyote_time.running() && hero.jump_pressed())
            return WallSlide{hero.self.wall};
        return stay;
    }

    void enter(Hero& hero) const {
        hero.facing = opposite(wall);
        hero.velocity.x = 0;
        if (!hero.jump_pressed()) hero.play({"wall_slide"_sound});
    }

    auto update(Hero& hero, Age age) const -> Next<Jump, Fall> {
        const auto& slide = hero.tuning.get<WallSlideTuning>();
        if (hero.consume_jump()) {
            hero.velocity.x = sign(hero.facing) * slide.kick_speed;
            hero.play({"wall_jump"_sound, "wall_jump"_effect, 0, 1});
            return Jump{slide.jump_speed, Launch::wall, slide.kick_speed, slide.coast};
        }
        if (!clings(hero, wall) || hero.controls.pressed(Button::down)) return Fall{};

        hero.fall();
        if (hero.velocity.y > slide.speed)
            hero.velocity.y = approach(hero.velocity.y, slide.speed, slide.grip);
        if (age.time.every({6})) hero.play({.effect = "dust_wall"_effect});
        return stay;
    }
};

}  // namespace pushdown::body
