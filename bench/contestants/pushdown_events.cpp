// The same chart, with the world's news as events, and what states share in two parents.
#include "events.hpp"
#include "fsm/machine.hpp"

namespace pushdown::bench {
namespace {

using fsm::Next;
using fsm::Within;

struct Hurt : Hurting {
    void update(Actor& actor) { work(actor); }
    auto on(Actor&, const Recovered&) -> Next<fsm::Pop> { return fsm::pop; }
};

struct Unhurt {
    auto on(Actor&, const Hit&) -> Next<fsm::Push<Hurt>> { return fsm::push(Hurt{}); }
};

struct Stand;

struct Airborne : Within<Unhurt> {
    auto on(Actor&, const Landed&) -> Next<Stand>;
};

struct Duck : Ducking, Within<Unhurt> {
    auto update(Actor& actor) -> Next<Stand>;
};

struct Dive : Diving, Within<Airborne> {
    void update(Actor& actor) { work(actor); }
};

struct Jump : Jumping, Within<Airborne> {
    auto update(Actor& actor) -> Next<Dive> {
        if (actor.input.down) return Dive{};
        work(actor);
        return fsm::stay;
    }
};

struct Stand : Standing, Within<Unhurt> {
    auto on(Actor&, const Leapt&) -> Next<Jump> { return Jump{}; }
    auto update(Actor& actor) -> Next<Duck> {
        if (actor.input.down) return Duck{};
        work(actor);
        return fsm::stay;
    }
};

auto Airborne::on(Actor&, const Landed&) -> Next<Stand> {
    return Stand{};
}

auto Duck::update(Actor& actor) -> Next<Stand> {
    if (!actor.input.down) return Stand{};
    work(actor);
    return fsm::stay;
}

struct Brain {
    fsm::Machine<Actor, 4, Stand, Duck, Jump, Dive, Hurt> machine;

    void start(Actor& actor) { machine.start(actor, Stand{}); }
    void tick(Actor& actor) { send_or_update(machine, actor); }
};

const bool signed_up = sign_up<Brain>("Pushdown, events", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
