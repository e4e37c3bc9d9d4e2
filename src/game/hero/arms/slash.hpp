// A close swing, which knocks enemy shots back. It is pushed, so a charge outlasts it.
#pragma once

#include "game/hero/arms/cannon.hpp"

namespace pushdown::arms {

struct SlashTuning {
    Moment wind_up;
    Duration active;
    Moment recovery;
    Distance reach;
    Count damage;
    Speed knockback_speed;
    Moment early;
    Moment freeze;  ///< Hitstop.
    FIELDS(wind_up, active, recovery, reach, damage, knockback_speed, early, freeze)
};

struct Slash : Within<Free> {
    static constexpr std::string_view ability = "slash";
    static constexpr std::string_view hint = "Press {slash} to cut, and to knock shots back";
    static constexpr EffectName at_muzzle = "slash_arc"_effect;

    Sequence swing;
    bool cutting = false;
    FIELDS(swing, cutting)

    std::optional<Strike> strike(const Tuning& tuning) const {
        if (!cutting) return std::nullopt;
        const auto& slash = tuning.get<SlashTuning>();
        return Strike{.kind = BlowKind::slash,
                      .hitbox = {.above = 4, .ahead = slash.reach},
                      .damage = slash.damage,
                      .knockback = slash.knockback_speed,
                      .parries = true};
    }

    static auto enter_from(Arms& arms, const OneOf<Ready, Fire, Charge> auto&)
        -> Next<Push<Slash>> {
        if (arms.has(ability) && arms.consume(Button::slash, arms.tuning.get<SlashTuning>().early))
            return push(Slash{});
        return stay;
    }

    void enter(Arms& arms) { arms.play({"slash"_sound}); }

    auto update(Arms& arms) -> Next<Pop> {
        const auto& slash = arms.tuning.get<SlashTuning>();
        cutting = false;
        if (swing.play(fsm::step(slash.wind_up), fsm::step(slash.active, [&] { cutting = true; }),
                       fsm::step(slash.recovery)))
            return stay;
        return pop;
    }

    void on(Arms& arms, const Connected& hit) {
        arms.hitstop(arms.tuning.get<SlashTuning>().freeze);
        if (hit.creature) arms.play(blow_cue(hit.creature->wounded), hit.creature->place);
    }

    auto resume(Arms&) -> Next<Pop> { return pop; }
};

}  // namespace pushdown::arms
