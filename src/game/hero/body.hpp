// The body's machine. Stand or Run is the bottom of the stack; the rest are pushed over it.
// The return types are the chart, and each state's code is in the file of its name.
#pragma once

#include "game/hero/hero.hpp"
#include "game/states.hpp"

namespace pushdown {

struct Run;
struct Duck;
struct Jump;
struct Fall;
struct Dive;

/// The ways off their feet that Stand and Run share.
auto leave_feet(Hero& hero) -> Next<Push<Jump>, Push<Duck>, Push<Fall>>;

struct Stand {
    auto update(Hero& hero) -> Next<Run, Push<Jump>, Push<Duck>, Push<Fall>>;
};

struct Run {
    Timer stride;
    FIELDS(stride)

    auto update(Hero& hero) -> Next<Stand, Push<Jump>, Push<Duck>, Push<Fall>>;
};

struct Duck {
    void enter(Hero& hero);
    auto update(Hero& hero) -> Next<Fall, Pop>;
};

struct Jump {
    /// Only a jump from the legs is cut short by letting go.
    enum class From : std::uint8_t { legs, bounce };

    double speed;
    From from;
    FIELDS(speed, from)

    explicit Jump(double upward, From source = From::legs) : speed(upward), from(source) {}
    void enter(Hero& hero) const;
    auto update(Hero& hero) const -> Next<Fall, Dive, Pop>;
    auto resume(Hero& hero) -> Next<Fall>;
};

struct Fall {
    auto update(Hero& hero) -> Next<Jump, Dive, Pop>;
};

struct Dive {
    void enter(Hero& hero);
    auto update(Hero& hero) -> Next<Fall, Pop>;
    auto resume(Hero& hero) -> Next<Fall>;
};

struct Hurt {
    Facing thrown;
    Timer stun;
    FIELDS(thrown, stun)

    explicit Hurt(Facing way) : thrown(way) {}
    void enter(Hero& hero);
    auto update(Hero& hero) -> Next<Pop>;
};

struct Dead {
    Timer wait;
    FIELDS(wait)

    void enter(Hero& hero);
    void update(Hero& hero);
    bool over() const { return !wait.running(); }
};

using Body = fsm::Machine<Hero, stack_depth, Stand, Run, Duck, Jump, Fall, Dive, Hurt, Dead>;

/// What the world can do to the body, whatever its state: see interrupts.cpp.
using BodyInterrupt = Next<Jump, Push<Jump>, Push<Hurt>, Clear<Dead>, Clear<Stand>>;

}  // namespace pushdown
