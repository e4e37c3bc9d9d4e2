// The arms' machine, which runs beside the body's. That is why there is no JumpShoot state.
#pragma once

#include "game/hero/cannon.hpp"
#include "game/states.hpp"

namespace pushdown {

struct Fire;
struct Charge;

struct Ready {
    auto update(Cannon& cannon) -> Next<Fire>;
};

struct Fire {
    Shot::Kind kind;
    Timer cooldown;
    bool pressed_again = false;
    FIELDS(kind, cooldown, pressed_again)

    explicit Fire(Shot::Kind shot = Shot::Kind::plain) : kind(shot) {}
    void enter(Cannon& cannon);
    auto update(Cannon& cannon) -> Next<Fire, Charge, Ready>;
};

struct Charge {
    Timer filling;
    FIELDS(filling)

    void enter(Cannon& cannon);
    auto update(Cannon& cannon) -> Next<Fire, Ready>;
    bool full() const { return !filling.running(); }
};

struct Stunned {
    auto update(Cannon& cannon) -> Next<Pop>;
};

using Arms = fsm::Machine<Cannon, stack_depth, Ready, Fire, Charge, Stunned>;

/// What the world can do to the arms, whatever their state: see interrupts.cpp.
using ArmsInterrupt = Next<Push<Stunned>, Clear<Ready>>;

}  // namespace pushdown
