// Boost.Statechart destroys a state on leaving it, history or not, so data that must outlive a Hurt
// lives in the machine.
#include <boost/statechart/custom_reaction.hpp>
#include <boost/statechart/event.hpp>
#include <boost/statechart/simple_state.hpp>
#include <boost/statechart/state_machine.hpp>
#include <tuple>

#include "workload.hpp"

namespace pushdown::bench {
namespace {

namespace sc = boost::statechart;

struct Tick : sc::event<Tick> {
    explicit Tick(Actor& whose) : actor(whose) {}
    Actor& actor;
};

struct Stand;
struct Hurt;

struct Brain : sc::state_machine<Brain, Stand> {
    void start(Actor& actor) {
        initiate();
        std::get<Standing>(data).enter(actor);
    }
    void tick(Actor& actor) { process_event(Tick{actor}); }

    std::tuple<Standing, Ducking, Jumping, Diving, Hurting> data;
    sc::result (*resume)(Hurt&) = nullptr;
};

template <class Self, class Own>
struct State : sc::simple_state<Self, Brain> {
    using reactions = sc::custom_reaction<Tick>;
    using Data = Own;

    template <class To>
    sc::result go(Actor& actor) {
        (std::get<typename To::Data>(this->outermost_context().data) = {}).enter(actor);
        return this->template transit<To>();
    }

    sc::result hurt(Actor& actor) {
        this->outermost_context().resume = [](auto& from) { return from.template transit<Self>(); };
        return go<Hurt>(actor);
    }

    sc::result stay(Actor& actor) {
        std::get<Data>(this->outermost_context().data).work(actor);
        return this->discard_event();
    }
};

struct Hurt : State<Hurt, Hurting> {
    sc::result react(const Tick& tick) {
        if (tick.actor.input.recovered) return outermost_context().resume(*this);
        return stay(tick.actor);
    }
};

struct Duck : State<Duck, Ducking> {
    sc::result react(const Tick& tick) {
        if (tick.actor.input.hit) return hurt(tick.actor);
        if (!tick.actor.input.down) return go<Stand>(tick.actor);
        return stay(tick.actor);
    }
};

struct Dive : State<Dive, Diving> {
    sc::result react(const Tick& tick) {
        if (tick.actor.input.hit) return hurt(tick.actor);
        if (tick.actor.input.landed) return go<Stand>(tick.actor);
        return stay(tick.actor);
    }
};

struct Jump : State<Jump, Jumping> {
    sc::result react(const Tick& tick) {
        if (tick.actor.input.hit) return hurt(tick.actor);
        if (tick.actor.input.landed) return go<Stand>(tick.actor);
        if (tick.actor.input.down) return go<Dive>(tick.actor);
        return stay(tick.actor);
    }
};

struct Stand : State<Stand, Standing> {
    sc::result react(const Tick& tick) {
        if (tick.actor.input.hit) return hurt(tick.actor);
        if (tick.actor.input.jump) return go<Jump>(tick.actor);
        if (tick.actor.input.down) return go<Duck>(tick.actor);
        return stay(tick.actor);
    }
};

const bool signed_up = sign_up<Brain>("Statechart", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
