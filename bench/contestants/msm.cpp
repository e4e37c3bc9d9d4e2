// Boost.MSM at its fastest: no queue, no exception handling, and one flat table in place of a
// submachine with history.
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

#include "workload.hpp"

namespace pushdown::bench {
namespace {

namespace front = boost::msm::front;

struct Tick {
    Actor& actor;
};

template <class Data, std::uint8_t Id>
struct State : front::state<> {
    static constexpr std::uint8_t id = Id;
    Data data;
};

using Stand = State<Standing, 0>;
using Duck = State<Ducking, 1>;
using Jump = State<Jumping, 2>;
using Dive = State<Diving, 3>;
using Hurt = State<Hurting, 4>;

// An action, not on_entry, which would run again when Hurt resumes a state.
struct Enter {
    void operator()(const Tick& tick, auto& chart, auto& from, auto& to) const {
        if (to.id == Hurt::id) chart.interrupted = from.id;
        to.data = {};
        to.data.enter(tick.actor);
    }
};

struct Work {
    void operator()(const Tick& tick, auto&, auto& state, auto&) const {
        state.data.work(tick.actor);
    }
};

template <bool (*Test)(Input)>
struct When {
    bool operator()(const Tick& tick, auto&, auto&, auto&) const { return Test(tick.actor.input); }
};

struct Recovered {
    bool operator()(const Tick& tick, auto& chart, auto&, auto& to) const {
        return tick.actor.input.recovered && chart.interrupted == to.id;
    }
};

// clang-format off
bool hit(Input input) { return input.hit; }
bool jump(Input input) { return input.jump; }
bool down(Input input) { return input.down; }
bool released(Input input) { return !input.down; }
bool landed(Input input) { return input.landed; }
bool suffering(Input input) { return !input.recovered; }
// clang-format on

template <class From, class To, bool (*Test)(Input)>
using Go = front::Row<From, Tick, To, Enter, When<Test>>;

template <class In, class Guard = front::none>
using Stay = front::Row<In, Tick, front::none, Work, Guard>;

template <class To>
using Resume = front::Row<Hurt, Tick, To, front::none, Recovered>;

struct Chart : front::state_machine_def<Chart> {
    using no_exception_thrown = int;
    using no_message_queue = int;
    using initial_state = Stand;

    // MSM tries a state's rows from last to first.
    // clang-format off
    using transition_table = boost::mpl::vector<
        Stay<Stand>, Go<Stand, Duck, down>, Go<Stand, Jump, jump>, Go<Stand, Hurt, hit>,
        Stay<Duck>, Go<Duck, Stand, released>, Go<Duck, Hurt, hit>,
        Stay<Jump>, Go<Jump, Dive, down>, Go<Jump, Stand, landed>, Go<Jump, Hurt, hit>,
        Stay<Dive>, Go<Dive, Stand, landed>, Go<Dive, Hurt, hit>,
        Resume<Dive>, Resume<Jump>, Resume<Duck>, Resume<Stand>, Stay<Hurt, When<suffering>>>;
    // clang-format on

    std::uint8_t interrupted = 0;
};

struct Brain {
    boost::msm::back::state_machine<Chart> machine;

    void start(Actor& actor) {
        machine.start();
        machine.get_state<Stand&>().data.enter(actor);
    }
    void tick(Actor& actor) { machine.process_event(Tick{actor}); }
};

const bool signed_up = sign_up<Brain>("Boost.MSM", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
