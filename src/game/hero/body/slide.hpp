// Down at full speed: low and fast, boot first. A jump out of it keeps the speed. Downhill it
// gains speed, and lasts as long as the slope does.
#pragma once

#include "game/hero/body/duck.hpp"
#include "game/hero/body/jump.hpp"
#include "game/hero/body/run.hpp"

namespace pushdown::body {

struct SlideTuning {
    Speed speed;
    Acceleration friction;
    Acceleration downhill;
    Speed top_speed;
    Duration time;
    Pixels reach;
    Count damage;
    Speed knockback_speed;
    Moment freeze;  ///< Hitstop.
    Moment grace;
    Offset muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y;
    FIELDS(speed, friction, downhill, top_speed, time, reach, damage, knockback_speed, freeze,
           grace, muzzle_x, muzzle_y, muzzle_up_x, muzzle_up_y)
};

struct Slide : Within<Crouched> {
    static constexpr std::string_view ability = "slide";
    static constexpr std::string_view hint = "Press {down} at a full run";
    static constexpr EffectName trail = "slide_trail"_effect;
    static constexpr bool poses_low = true;

    Ticks spent;  ///< Since it began, or since the foot of a slope.
    FIELDS(spent)

    static Stance stance(const Tuning& tuning) {
        return with_muzzle(crouched(tuning), tuning.get<SlideTuning>());
    }

    Strike strike(const Tuning& tuning) const {
        const auto& slide = tuning.get<SlideTuning>();
        return {.kind = BlowKind::kick,
                .hitbox = {.ahead = slide.reach},
                .damage = slide.damage,
                .knockback = slide.knockback_speed,
                .smashes = {slide.reach, 0}};
    }

    static auto enter_from(Hero& hero, const Run&) -> Next<Push<Slide>> {
        const auto heading = hero.controls.heading();
        const double speed = heading ? hero.velocity.x * sign(*heading) : 0;
        const bool at_full_speed = speed > 0 && speed >= hero.tuning.get<RunTuning>().speed;
        if (at_full_speed && hero.on_ground() && hero.controls.wants_to_duck() && hero.can(ability))
            return push(Slide{});
        return stay;
    }

    void enter(Hero& hero) {
        const double speed = hero.tuning.get<SlideTuning>().speed;
        hero.face_heading();
        hero.velocity.x = sign(hero.facing) * std::max(speed, magnitude(hero.velocity.x));
        hero.play({"slide"_sound, "slide"_effect, 0, -0.5});
    }

    auto update(Hero& hero, Age age) -> Next<Jump, Duck, Pop> {
        const auto& slide = hero.tuning.get<SlideTuning>();
        if (hero.has_headroom() && hero.consume_jump())
            return Jump::off_ground(hero, magnitude(hero.velocity.x));

        const bool turns_back = hero.controls.heading() == opposite(hero.facing);
        if (spent >= slide.time || hero.velocity.x == 0 || turns_back) {
            if (hero.controls.holds(Button::down) || !hero.has_headroom()) return Duck{};
            return pop;
        }
        const double drop =
            hero.terrain().gradient_under(hero.self.mover.box()) * sign(hero.facing);
        hero.velocity.x = drop > 0 ? approach(hero.velocity.x, sign(hero.facing) * slide.top_speed,
                                              slide.downhill * drop)
                                   : approach(hero.velocity.x, 0, slide.friction);
        spent = drop > 0 ? Ticks{} : spent + Ticks{1};
        if (age.time.every({4})) hero.play({.effect = "dust_slide"_effect});
        return stay;
    }

    void on(Hero& hero, const Connected& hit) {
        const auto& slide = hero.tuning.get<SlideTuning>();
        hero.self.grace = slide.grace;
        hero.hitstop(slide.freeze);
        if (hit.creature) hero.play({"kick"_sound, "kick"_effect, 0.5}, hit.creature->place);
    }

    auto resume(Hero&) -> Next<Fall> { return Fall{}; }
};

}  // namespace pushdown::body
