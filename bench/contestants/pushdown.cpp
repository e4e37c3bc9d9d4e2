#include "fsm/machine.hpp"
#include "workload.hpp"

namespace pushdown::bench {
namespace {

using fsm::Next;
using fsm::Push;

struct Hurt : Hurting {
    auto update(Actor& actor) -> Next<fsm::Pop> {
        if (actor.input.recovered) return fsm::pop;
        work(actor);
        return fsm::stay;
    }
};

struct Stand;

struct Duck : Ducking {
    auto update(Actor& actor) -> Next<Push<Hurt>, Stand>;
};

struct Dive : Diving {
    auto update(Actor& actor) -> Next<Push<Hurt>, Stand>;
};

struct Jump : Jumping {
    auto update(Actor& actor) -> Next<Push<Hurt>, Stand, Dive>;
};

struct Stand : Standing {
    auto update(Actor& actor) -> Next<Push<Hurt>, Jump, Duck> {
        if (actor.input.hit) return fsm::push(Hurt{});
        if (actor.input.jump) return Jump{};
        if (actor.input.down) return Duck{};
        work(actor);
        return fsm::stay;
    }
};

auto Duck::update(Actor& actor) -> Next<Push<Hurt>, Stand> {
    if (actor.input.hit) return fsm::push(Hurt{});
    if (!actor.input.down) return Stand{};
    work(actor);
    return fsm::stay;
}

auto Jump::update(Actor& actor) -> Next<Push<Hurt>, Stand, Dive> {
    if (actor.input.hit) return fsm::push(Hurt{});
    if (actor.input.landed) return Stand{};
    if (actor.input.down) return Dive{};
    work(actor);
    return fsm::stay;
}

auto Dive::update(Actor& actor) -> Next<Push<Hurt>, Stand> {
    if (actor.input.hit) return fsm::push(Hurt{});
    if (actor.input.landed) return Stand{};
    work(actor);
    return fsm::stay;
}

struct Brain {
    fsm::Machine<Actor, 4, Stand, Duck, Jump, Dive, Hurt> machine;

    void start(Actor& actor) { machine.start(actor, Stand{}); }
    void tick(Actor& actor) { machine.update(actor); }
};

const bool signed_up = sign_up<Brain>("Pushdown", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
