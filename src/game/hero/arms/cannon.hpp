// Tap to shoot, or hold to charge a piercing shot. The three states name each other, so their hooks
// come after all three.
#pragma once

#include "game/hero/arms/state.hpp"

namespace pushdown::arms {

struct CannonTuning {
    Duration cooldown;
    Duration charge;
    Speed speed;
    Distance range;
    Count damage;
    Count piercing_damage;
    FIELDS(cooldown, charge, speed, range, damage, piercing_damage)
};

struct Fire;
struct Charge;

struct Ready : Within<Free> {
    static constexpr bool swings_with_legs = true;

    auto update(Arms& arms) -> Next<Fire>;
};

struct Fire {
    using ParentState = Free;
    static constexpr EffectName at_muzzle = "muzzle"_effect;
    static constexpr bool recoils = true;

    ShotKind kind = ShotKind::plain;
    bool pressed_again = false;
    FIELDS(kind, pressed_again)

    void enter(Arms& arms) const {
        const auto& cannon = arms.tuning.get<CannonTuning>();
        const bool pierces = kind == ShotKind::piercing;
        arms.shoot(kind, cannon.speed, cannon.range,
                   pierces ? cannon.piercing_damage : cannon.damage);
        arms.play({pierces ? "piercing_shot"_sound : "shot"_sound});
    }

    auto update(Arms& arms, Age age) -> Next<Fire, Charge, Ready>;
};

struct Charge : Within<Free> {
    static constexpr Buttons sustained_by{Button::shoot};
    EffectName at_muzzle() const { return full ? "charged"_effect : "charging"_effect; }

    bool full = false;
    FIELDS(full)

    void enter(Arms& arms) { arms.play({"charging"_sound}); }
    auto update(Arms& arms, Age age) -> Next<Fire, Ready>;
};

inline auto Ready::update(Arms& arms) -> Next<Fire> {
    if (arms.consume(Button::shoot)) return Fire{};
    return stay;
}

inline auto Fire::update(Arms& arms, Age age) -> Next<Fire, Charge, Ready> {
    if (arms.consume(Button::shoot)) pressed_again = true;
    if (age < arms.tuning.get<CannonTuning>().cooldown) return stay;
    if (pressed_again) return Fire{};
    if (arms.holds(Button::shoot)) return Charge{};
    return Ready{};
}

inline auto Charge::update(Arms& arms, Age age) -> Next<Fire, Ready> {
    // A press here means that the button was let go, and pressed again, during hitstop.
    const bool pressed = arms.consume(Button::shoot);
    if (full && (pressed || !arms.holds(Button::shoot))) return Fire{ShotKind::piercing};
    if (pressed) return Fire{};
    if (!arms.holds(Button::shoot)) return Ready{};
    if (!full && age.time + Ticks{1} >= arms.tuning.get<CannonTuning>().charge) {
        full = true;
        arms.play({"charged"_sound});
    }
    return stay;
}

}  // namespace pushdown::arms
