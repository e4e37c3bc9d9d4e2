// What each of the rival's states starts from. They can only press buttons and watch what comes of
// it, as a player does. None names a state of the hero's, and none waits without a limit, so no
// change to the hero's moves can leave it stuck. The parents nest so:
//
//   Fighting         Boast, Taunt, Evade, Winded, Reel
//     Guarded        the three phases, Position, Scale, Tell
//     Attacking      Volley, Sweep, Swoop, Lunge, Rally
#pragma once

#include "game/creatures/common.hpp"
#include "game/hero/traits.hpp"

namespace pushdown::creatures::rival {

using enum Button;

struct RivalTuning {
    Count health;
    Distance sight;
    Duration boast;
    Duration pause;
    Duration tell;
    Duration glint;
    Fraction haste;
    Duration patience;
    Duration winded;
    Count opening;
    Duration reel;
    Duration shot_gap;
    Duration down;
    Duration salute;
    FIELDS(health, sight, boast, pause, tell, glint, haste, patience, winded, opening, reel,
           shot_gap, down, salute)
};

NAMED_ENUM(Tactic, volley, sweep, swoop, lunge, rally)

/// What tells one tactic from another before it starts, and what follows it.
struct Manner {
    double range;  ///< Tiles from the hero.
    Buttons pose;
    std::string_view call;
    std::string_view taunt;  ///< If it hits. Each gives the answer away.
    bool tires;              ///< If it misses.
    std::optional<BlowKind> weakness;
};

constexpr Manner manner_of(Tactic tactic) {
    constexpr std::array<Manner, 5> manners{{
        {8, {up}, "Special delivery!", "Slash them back. It's {slash}.", false, BlowKind::kick},
        {7, {down}, "Mind your feet!", "Try jumping. It's {jump}.", true},
        {0, {}, "Air mail!", "You just stood on the mark!", true, BlowKind::slash},
        {4.5, {slash}, "Letter opener!", "You could have jumped that.", true},
        {10, {up, shoot}, "Sign for this!", "Returns? Press {slash}.", false},
    }};
    return manners.at(static_cast<std::size_t>(tactic));
}

inline const RivalTuning& tuning_of(const Creature& creature) {
    return creature.tuning.get<RivalTuning>();
}

/// From 1 to 3, for each third of its health.
inline int phase_of(const Creature& creature) {
    return std::clamp(3 - (3 * creature.self.health - 1) / tuning_of(creature).health, 1, 3);
}

/// Each phase is quicker than the one before.
inline Ticks hurried(const Creature& creature, Ticks time) {
    const double share = 1 - tuning_of(creature).haste * (phase_of(creature) - 1);
    return {std::max(1, static_cast<int>(time.count * share))};
}

constexpr Facing side_of(double way) {
    return way < 0 ? Facing::left : Facing::right;
}

inline void hold(Creature& creature, Facing side) {
    creature.press({side == Facing::left ? left : right});
}

/// False, and no press, at a wall or a drop.
inline bool run(Creature& creature, Facing side) {
    constexpr double braking_room = 12;
    if (!creature.has_ground_at(sign(side) * braking_room) || creature.to_wall(side, 1))
        return false;
    hold(creature, side);
    return true;
}

inline void face_hero(Creature& creature) {
    const Vec2 hero = creature.to_hero();
    if (!creature.faces(hero) && magnitude(hero.x) > 2) hold(creature, side_of(hero.x));
}

/// A full jump: the press, and then the hold for as long as it rises.
inline void leap(Creature& creature) {
    const Mover& mover = creature.self.mover;
    const bool held = creature.courier().controls.holds(jump);
    if (mover.grounded ? !held : held && mover.velocity.y < 0) creature.press({jump});
}

/// Slashes just in time to meet a shot that `counts`.
void parry(Creature& creature, auto counts) {
    constexpr double reach = 2 * tile_size;
    constexpr int ticks_to_swing = 4;
    const Box body = creature.self.mover.box();
    for (const Shot& shot : creature.shots()) {
        const Vec2 way = turned(shot.centre - body.centre(), creature.self.facing);
        const double closing = -turned(shot.velocity, creature.self.facing).x;
        const bool due = way.x > 0 && way.x < reach + closing * ticks_to_swing;
        if (!shot.hostile() && closing > 0 && due && magnitude(way.y) < tile_size && counts(shot))
            creature.press({slash});
    }
}

inline bool kicks(const Creature& creature) {
    return creature.courier().body.traits(creature.tuning).strike.has_value();
}

inline void glint(const Creature& creature) {
    creature.play({"glint"_sound, "glint"_effect}, {3, 6 - creature.self.mover.size.y});
}

struct Fighting {
    static constexpr bool health_bar = true;

    int attacks = 0;  ///< In this phase.
    FIELDS(attacks)

    /// In the last phase, every other attack runs straight into the next.
    bool chains(const Creature& creature) const {
        return phase_of(creature) == 3 && attacks % 2 == 1;
    }
};

}  // namespace pushdown::creatures::rival
