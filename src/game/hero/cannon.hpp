// What the arms' states can see and do. Nothing here can move the body or change its state.
#pragma once

#include "game/hero/avatar.hpp"
#include "game/shot.hpp"

namespace pushdown {

class Cannon {
public:
    explicit Cannon(const Tick& tick) : tuning(tick.tuning.cannon), tick_(tick) {}

    const Tuning::Cannon& tuning;

    bool takes_press();
    bool trigger_held() const;
    bool body_in_control() const;

    void shoot(Shot::Kind kind);
    void emit(Event::Kind kind) const;

    void observe(const fsm::Transition& transition);

private:
    const Tick& tick_;
};

}  // namespace pushdown
