// The dive-kick: down and forward until it lands, or bounces off what it hits.
#pragma once

#include "game/hero/body/jump.hpp"

namespace pushdown::body {

struct DiveTuning {
    Speed forward_speed;
    Speed down_speed;
    Speed bounce_speed;
    Pixels reach;
    Count damage;
    Moment freeze;  ///< Hitstop.
    Moment grace;
    Moment duck_delay;
    FIELDS(forward_speed, down_speed, bounce_speed, reach, damage, freeze, grace, duck_delay)
};

struct Dive : Within<Airborne> {
    static constexpr Cue landing{"dive_land"_sound, "dust_dive"_effect, 0.5, -1};
    static constexpr LookDown look_down = LookDown::at_once;
    static constexpr EffectName trail = "dive_trail"_effect;

    Strike strike(const Tuning& tuning) const {
        const auto& dive = tuning.get<DiveTuning>();
        const double past_feet = std::max(+dive.reach, 1.0);
        return {.kind = BlowKind::kick,
                .hitbox = {dive.reach, dive.reach, dive.reach, dive.reach},
                .damage = dive.damage,
                .smashes = {past_feet, past_feet}};
    }

    static auto enter_from(Hero& hero, const OneOf<Jump, Fall> auto&) -> Next<Dive> {
        if (hero.controls.consume(Button::down)) return Dive{};
        return stay;
    }

    void enter(Hero& hero) {
        hero.face_heading();
        hero.controls.duck_delay = hero.tuning.get<DiveTuning>().duck_delay;
        hero.play({"dive"_sound});
    }

    auto update(Hero& hero, Age age) -> Next<Fall> {
        constexpr Ticks longest_level_dive{ticks_per_second / 2};
        const auto& dive = hero.tuning.get<DiveTuning>();
        if (dive.down_speed < slowest_descent && age > longest_level_dive) return Fall{};
        hero.velocity = turned({dive.forward_speed, dive.down_speed}, hero.facing);
        return stay;
    }

    auto on(Hero& hero, const Connected& hit) -> Next<Jump> {
        const auto& dive = hero.tuning.get<DiveTuning>();
        if (hit.creature) hero.cut_short(hit.creature->time);
        hero.self.grace = dive.grace;
        hero.extend_chain();
        hero.hitstop(dive.freeze);
        hero.play({"kick"_sound, "kick"_effect, 0.6});
        return Jump{dive.bounce_speed, Launch::bounce};
    }

    auto on(Hero& hero, const Sprung&) -> Next<Jump> {
        return Jump{hero.tuning.get<SpringTuning>().dive_speed, Launch::bounce};
    }

    auto resume(Hero&) -> Next<Fall> { return Fall{}; }
};

}  // namespace pushdown::body
