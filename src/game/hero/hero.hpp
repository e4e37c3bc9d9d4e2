// What the body's states can see and do.
#pragma once

#include "game/hero/avatar.hpp"
#include "game/tick.hpp"

namespace pushdown {

class Hero {
public:
    explicit Hero(const Tick& tick);

    const Tuning& tuning;
    Avatar& self;

    // The parts of `self` that states use most.
    Controls& controls;
    Vec2& velocity;
    Facing& facing;

    bool on_ground() const { return self.mover.grounded; }
    bool on_platform() const;
    bool against_wall(Facing side) const;
    bool has_headroom() const;

    /// Uses up a jump press, new or waiting, if there is ground to jump from or just was.
    bool takes_jump();

    /// Turns and speeds up the way that is held, or slows to a stop.
    void steer(double top_speed);
    void fall();
    void launch(double speed);
    void drop_through_platform();
    void emit(Event::Kind kind) const;

    // For the tick and the machine, not for states.
    void move();
    void finish_tick();
    void observe(const fsm::Transition& transition);

private:
    const Tick& tick_;
};

}  // namespace pushdown
