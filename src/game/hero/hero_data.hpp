// The hero's data. The two machines are the only record of what the hero is doing.
#pragma once

#include "game/abilities.hpp"
#include "game/any_machine.hpp"
#include "game/hero/controls.hpp"
#include "game/movement.hpp"

namespace pushdown {

/// The hero's box, and where the cannon's tip is from the feet, facing right.
struct Stance {
    Vec2 size;
    bool low = false;
    Vec2 muzzle;
    Vec2 muzzle_up;
    FIELDS(size, low, muzzle, muzzle_up)
};

class Tuning;

struct BodyRole {
    using Owner = class Hero;
    using Event = struct BodyEvent;
    using Traits = struct BodyTraits;
    using Subject = Tuning;
    static constexpr std::size_t room = 384;
};

struct ArmsRole {
    using Owner = class Arms;
    using Event = struct ArmsEvent;
    using Traits = struct ArmsTraits;
    using Subject = Tuning;
    static constexpr std::size_t room = 256;
};

extern const AnyMachine<BodyRole>::Type body_type;  ///< See body_machine.cpp.
extern const AnyMachine<ArmsRole>::Type arms_type;  ///< See arms_machine.cpp.

/// When an ability can be used again.
struct Recharge {
    Timer cooldown;
    bool awaits_ground = false;
    FIELDS(cooldown, awaits_ground)
};

enum class CreatureId : std::uint32_t;

/// The player's courier, or a rival's.
struct HeroData {
    std::optional<CreatureId> driver;  ///< Who presses its buttons, if the player does not.
    AnyMachine<BodyRole> body;
    AnyMachine<ArmsRole> arms;
    Mover mover;
    Stance stance;  ///< The body's, or crouched where that does not fit.
    Vec2 momentum;  ///< Of the lift or conveyor that is, or was last, underfoot.
    Facing facing = Facing::right;
    int health = 0;
    Controls controls;
    Abilities abilities;
    std::array<Recharge, most_abilities> recharges{};
    Timer coyote_time;                  ///< Since the ground.
    Timer wall_coyote_time;             ///< Since pushing, in the air, against...
    Facing wall = Facing::left;         ///< ...a wall on this side.
    Timer invulnerable;                 ///< To all damage, after being hurt.
    Timer grace;                        ///< From touching a creature, after a kick.
    Ticks adrift;                       ///< In the air and not coming down.
    std::vector<CreatureId> body_hits;  ///< By the body's present strike.
    std::vector<CreatureId> arms_hits;  ///< By the arms'.
    FIELDS(driver, body, arms, mover, stance, momentum, facing, health, controls, abilities,
           recharges, coyote_time, wall_coyote_time, wall, invulnerable, grace, adrift, body_hits,
           arms_hits)

    bool alive() const { return health > 0; }
    bool crouches() const { return stance.low; }
    bool aims_up() const { return controls.holds(Button::up); }

    /// The cannon's tip, from the feet.
    Vec2 muzzle() const { return turned(aims_up() ? stance.muzzle_up : stance.muzzle, facing); }
    Vec2 aim() const { return aims_up() ? Vec2{0, -1} : Vec2{sign(facing), 0}; }
};

}  // namespace pushdown
