// How one actor hurts another.
#pragma once

#include "game/cue.hpp"
#include "game/geometry.hpp"

namespace pushdown {

enum class BlowKind : std::uint8_t { shot, returned_shot, kick, slash, bite, crush };

/// What lands on a creature.
struct Blow {
    BlowKind kind;
    int damage;
    Vec2 place;
    Vec2 way;              ///< In which it was going.
    double knockback = 0;  ///< Pixels a tick.
};

constexpr Cue blow_cue(bool wounded) {
    return wounded ? Cue{"hit"_sound, "hit"_effect} : Cue{"deflect"_sound, "deflect"_effect};
}

/// How far it reaches beyond each side of the body's box, in pixels. Less than zero is inside it.
struct Hitbox {
    double behind = 0;
    double above = 0;
    double ahead = 0;
    double below = 0;

    constexpr Sweep around(Sweep body, Facing facing) const {
        const bool right = facing == Facing::right;
        body.from = {body.from.left - (right ? behind : ahead), body.from.top - above,
                     body.from.right + (right ? ahead : behind), body.from.bottom + below};
        return body;
    }
};

/// What a state of the hero's strikes with. It hits each creature once for as long as the state
/// keeps it up, and its machine is sent Connected for each.
struct Strike {
    BlowKind kind;
    Hitbox hitbox;
    int damage;
    double knockback = 0;  ///< Pixels a tick.
    Vec2 smashes;          ///< How far ahead of the body and below it breakable blocks break.
    bool parries = false;  ///< It knocks enemy shots back.
};

}  // namespace pushdown
