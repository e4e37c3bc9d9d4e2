// A pushdown state machine: a stack of states, of which the top one runs.
#pragma once

#include "fsm/configuration.hpp"
#include "fsm/hooks.hpp"
#include "fsm/mailbox.hpp"
#include "fsm/next.hpp"
#include "fsm/sequence.hpp"

namespace fsm {

/// States are plain structs. Each may have any of these hooks, which take `Owner&` first:
///
///     enter, update, resume, on    return void, or Next<...> to ask for a transition
///     exit, pause                  return void
///
/// If the owner has `observe(const Transition&)`, it hears of every transition. The ways to read a
/// machine are in configuration.hpp.
template <class Time, class Owner, std::size_t Depth, class... States>
class BasicMachine : public detail::Configuration<Time, Depth, States...> {
    using Base = detail::Configuration<Time, Depth, States...>;

public:
    using Base::name;
    using Base::size;
    static constexpr int longest_chain = 128;

    /// Exits whatever is on the stack, parents too, and enters `first`.
    void start(Owner& owner, auto first) {
        run(owner, [&](Chain& chain) {
            const auto from = name();
            leave_all(owner, nowhere);
            return arrive(owner, std::move(first), Op::clear, from, chain);
        });
    }

    /// Exits every state. A destructor cannot do this, since it has no owner to give the hooks.
    void stop(Owner& owner) {
        run(owner, [&](Chain&) { return leave_all(owner, nowhere), true; });
    }

    /// Updates the top state once, and takes the transition that it asks for, if any: then true.
    bool update(Owner& owner, auto&&... arguments) {
        if (!ready()) [[unlikely]]
            return mode_ == Mode::idle ? fail_no_state() : fail_busy();
        return run(owner, [&](Chain& chain) {
            const std::uint8_t updated = stack_.top();
            const bool moved = update_top(owner, chain, arguments...);
            grow_older(updated, moved, arguments...);
            return moved;
        });
    }

    /// Updates until a state stays, so that a new or resumed state acts in the same tick.
    void settle(Owner& owner, auto&&... arguments) {
        run(owner, [&](Chain& chain) {
            while (update_top(owner, chain, arguments...)) {
            }
            return grow_older(stack_.top(), false, arguments...), true;
        });
    }

    /// Offers an event to the top state and then to its parents, and says whether one handled it.
    /// Sent from a hook, the event waits until the machine's call is over, so the answer is false.
    template <class Event>
    bool send(Owner& owner, const Event& event) {
        if (!ready()) [[unlikely]]
            return mode_ == Mode::idle ? fail_no_state() : post(event);
        return run(owner, [&](Chain& chain) { return offer_top(owner, event, chain); });
    }

    /// Takes a transition asked for from outside: a state, push(), pop, clear() or a Next.
    void apply(Owner& owner, auto request, Cause cause = {}) {
        run(owner, [&](Chain& chain) {
            chain.blame(cause);
            return take(owner, std::move(request), chain);
        });
    }

    /// Becomes what `save` wrote, given its names in order, and runs no hook. `read(index, state)`
    /// fills in each entry; for a TimedMachine, `read(index, state, age)`. A failure changes
    /// nothing.
    bool load(const auto& saved_names, auto&& read) {
        if (mode_ != Mode::idle) return fail_busy();
        BasicMachine loaded;
        if (!loaded.read_all(saved_names, read)) return false;
        *this = std::move(loaded);
        return true;
    }

private:
    using Base::ages_;
    using Base::fail;
    using Base::nowhere;
    using Base::parent_of;
    using Base::parents_;
    using Base::stack_;
    using Base::timed;
    using Phase = detail::Phase;

    enum class Mode : std::uint8_t { idle, busy, has_mail };

    /// The transitions that one call has led to.
    struct Chain {
        int length = 0;
        [[no_unique_address]] std::conditional_t<detail::ObservesCauses<Owner>, Cause, Stay> cause;

        void blame([[maybe_unused]] Cause why) {
            if constexpr (detail::ObservesCauses<Owner>) cause = why;
        }
    };

    /// A hook that called its own machine could be destroyed while it runs.
    class Busy {
    public:
        explicit Busy(BasicMachine& machine) : machine_(machine) { machine_.mode_ = Mode::busy; }
        Busy(const Busy&) = delete;
        Busy& operator=(const Busy&) = delete;
        ~Busy() {
            if (machine_.mode_ == Mode::has_mail) [[unlikely]]
                detail::mailbox.discard(&machine_);
            machine_.mode_ = Mode::idle;
        }

    private:
        BasicMachine& machine_;
    };

    /// Turns into what a hook of `State` may ask for after its other parameters.
    template <class State>
    struct Extra {
        BasicMachine& machine;

        operator Age<Time>() const
            requires timed
        {
            return {machine.ages_[Base::template age_index<State>(machine.size() - 1)]};
        }

        template <class Parent>
            requires detail::Inside<State, std::remove_const_t<Parent>>
        operator Parent&() const {
            return machine.parents_.template held<std::remove_const_t<Parent>>().parent;
        }
    };

    /// Started, and running no hook. Reading the top's id first, and always, lets the compiler load
    /// it before the caller's own branches, which is worth 5%.
    bool ready() const { return stack_.top() < nowhere && mode_ == Mode::idle; }

    bool run(Owner& owner, auto job) {
        detail::check_observer(owner);
        if (mode_ != Mode::idle) [[unlikely]]
            return fail_busy();
        const Busy busy{*this};
        Chain chain;
        const bool result = job(chain);
        if (mode_ == Mode::has_mail) [[unlikely]] {
            Owner* receiver = &owner;  // The owner may be const, and its address is not.
            detail::mailbox.deliver(this, static_cast<void*>(&receiver));
        }
        return result;
    }

    template <class Event>
    [[gnu::cold, gnu::noinline]] bool post(const Event& event) {
        const auto deliver = [](void* machine, void* receiver, const void* sent) {
            Chain chain;
            static_cast<BasicMachine*>(machine)->offer_top(**static_cast<Owner**>(receiver),
                                                           *static_cast<const Event*>(sent), chain);
        };
        if (!detail::mailbox.post(this, event, deliver))
            return fail("too many events were sent from hooks to keep ", name_of<Event>);
        mode_ = Mode::has_mail;
        return false;
    }

    /// `use` answers true or false, and with no state so does this.
    bool with_top(auto&& use) {
        bool result = false;
        if (stack_.visit_top([&](auto& state) { result = use(state); })) return result;
        return fail_no_state();
    }

    // An update goes in through the parents' pre_update, and out from the state through every
    // update, each after the enter_from hooks that name its state. An event only goes out. Either
    // ends at the first transition.

    /// What a hook of an update has led to. A request that fails ends the update too.
    enum class Outcome : std::uint8_t { stayed, moved, failed };

    bool update_top(Owner& owner, Chain& chain, auto&... arguments) {
        return with_top([&]<class State>(State& top) {
            require_entered<State>(static_cast<typename Base::Parents*>(nullptr));
            Outcome outcome = Outcome::stayed;
            if constexpr (detail::HasParent<State>)
                outcome = update_inwards(top, owner, chain, arguments...);
            if (outcome == Outcome::stayed)
                outcome = update_outwards(top, owner, chain, arguments...);
            return outcome == Outcome::moved;
        });
    }

    template <class State>
    Outcome update_inwards(State& state, Owner& owner, Chain& chain, auto&... arguments) {
        if constexpr (detail::HasParent<State>) {
            const Outcome outer = update_inwards(parent_of(state), owner, chain, arguments...);
            if (outer != Outcome::stayed) return outer;
        }
        return follow(owner, detail::pre_update(state, Extra<State>{*this}, owner, arguments...),
                      chain, name_of<State>);
    }

    template <class State>
    Outcome update_outwards(State& state, Owner& owner, Chain& chain, auto&... arguments) {
        Outcome outcome = Outcome::stayed;
        if constexpr ((detail::HasEntrance<States> || ...)) {
            (void)((outcome = try_entrance(static_cast<States*>(nullptr), &state, owner, chain),
                    outcome != Outcome::stayed) ||
                   ...);
            if (outcome != Outcome::stayed) return outcome;
        }
        outcome = follow(owner, detail::update(state, Extra<State>{*this}, owner, arguments...),
                         chain, name_of<State>);
        if constexpr (detail::HasParent<State>) {
            if (outcome == Outcome::stayed)
                return update_outwards(parent_of(state), owner, chain, arguments...);
        }
        return outcome;
    }

    template <class State, class From>
        requires detail::EnteredFrom<State, Owner, From>
    Outcome try_entrance(State*, From* from, Owner& owner, Chain& chain) {
        return follow(owner, detail::enter_from<State>(*from, Extra<From>{*this}, owner), chain,
                      name_of<From>);
    }

    static Outcome try_entrance(void*, void*, Owner&, Chain&) { return Outcome::stayed; }

    Outcome follow(Owner& owner, auto next, Chain& chain, std::string_view asker) {
        if (!next || next.passes()) [[likely]]
            return Outcome::stayed;
        return answer(owner, std::move(next), chain, {asker, {}}) ? Outcome::moved
                                                                  : Outcome::failed;
    }

    template <class State, class... Listed>
    static void require_entered(detail::Parents<Listed...>*) {
        if constexpr (detail::HasEntrance<State>)
            static_assert(
                (detail::EnteredFrom<State, Owner, States> || ...) ||
                    (detail::EnteredFrom<State, Owner, Listed> || ...),
                "enter_from must be public and static, and take the owner and a const state "
                "or parent of this machine");
    }

    template <class Event>
    bool offer_top(Owner& owner, const Event& event, Chain& chain) {
        const std::uint8_t top = stack_.top();
        bool handled = with_top([&](auto& state) { return offer(state, owner, event, chain); });
        parents_.innermost_first([&]<class Parent>(detail::Held<Parent>& held) {
            if (!handled && Base::template within<Parent>(top))
                handled = offer(held.parent, owner, event, chain);
        });
        return handled;
    }

    template <class State, class Event>
    bool offer(State& state, Owner& owner, const Event& event, Chain& chain) {
        auto next = detail::on(state, Extra<State>{*this}, owner, event);
        if constexpr (detail::is_next<decltype(next)>) {
            if (next.passes()) return false;
            answer(owner, std::move(next), chain, {name_of<State>, name_of<Event>});
        }
        return detail::is_next<decltype(next)>;
    }

    /// A transition does not count for the state that left, or for a parent that it crossed.
    void grow_older([[maybe_unused]] std::uint8_t updated, [[maybe_unused]] bool moved,
                    [[maybe_unused]] const auto&... arguments) {
        if constexpr (timed) {
            if (!moved && size() > 0) detail::advance(ages_[size() - 1], arguments...);
            parents_.outermost_first([&]<class Parent>(detail::Held<Parent>& held) {
                if (held.phase == Phase::running && Base::template within<Parent>(updated))
                    detail::advance(ages_[Base::template age_index<Parent>(0)], arguments...);
            });
        }
    }

    // One take() for each kind of request, which says whether there was a transition. Each ends by
    // taking the answer of the enter or resume that it led to, until an answer is `stay`.

    bool answer(Owner&, Next<>, Chain&, Cause) { return false; }

    bool answer(Owner& owner, auto next, Chain& chain, Cause cause) {
        chain.blame(cause);
        return take(owner, std::move(next), chain);
    }

    template <class... Targets>
    bool take(Owner& owner, Next<Targets...> next, Chain& chain) {
        if (!next) return false;
        ++chain.length;
        if (chain.length > longest_chain / 2 && !watch_for_loop(chain.length)) return false;
        bool moved = false;
        std::move(next).visit([&](auto target) { moved = take(owner, std::move(target), chain); });
        return moved;
    }

    bool take(Owner&, Stay, Chain&) { return false; }
    bool take(Owner&, Pass, Chain&) { return false; }

    template <class State>
    bool take(Owner& owner, State state, Chain& chain) {
        const auto from = name();
        if (!leave(owner)) return false;
        cross_out(owner, Base::Stack::template id_of<State>, Phase::paused);
        return arrive(owner, std::move(state), Op::change, from, chain);
    }

    template <class State>
    bool take(Owner& owner, Push<State> request, Chain& chain) {
        if (size() == Depth) return fail("the stack is too full to push ", name_of<State>);
        if (!pause_top(owner)) return false;
        cross_out(owner, Base::Stack::template id_of<State>, Phase::paused);
        return arrive(owner, std::move(request.state), Op::push, name(), chain);
    }

    bool take(Owner& owner, Pop, Chain& chain) {
        if (size() == 1) return fail("cannot pop the last state");
        const auto from = name();
        if (!leave(owner)) return false;
        cross_out(owner, stack_.top(), Phase::paused);
        report(owner, Op::pop, from, chain);
        cross_in(owner, stack_.top());
        return with_top([&]<class State>(State& state) {
            answer(owner, detail::resume(state, Extra<State>{*this}, owner), chain,
                   {name_of<State>, {}});
            return true;
        });
    }

    template <class State>
    bool take(Owner& owner, Clear<State> request, Chain& chain) {
        const auto from = name();
        leave_all(owner, Base::Stack::template id_of<State>);
        return arrive(owner, std::move(request.state), Op::clear, from, chain);
    }

    template <class State>
    auto run_enter(State& state, Owner& owner) {
        if constexpr (detail::ObservesVisits<Owner>) owner.observe_enter(name_of<State>);
        return detail::enter(state, Extra<State>{*this}, owner);
    }

    template <class State>
    void run_exit(State& state, Owner& owner) {
        if constexpr (detail::ObservesVisits<Owner>) owner.observe_exit(name_of<State>);
        detail::no_transition(detail::exit(state, Extra<State>{*this}, owner));
    }

    bool pause_top(Owner& owner) {
        return with_top([&]<class State>(State& state) {
            return detail::no_transition(detail::pause(state, Extra<State>{*this}, owner)), true;
        });
    }

    bool leave(Owner& owner) {
        if (!with_top([&](auto& state) { return run_exit(state, owner), true; })) return false;
        stack_.pop();
        return true;
    }

    void leave_all(Owner& owner, std::uint8_t to) {
        while (size() > 0) {
            leave(owner);
            cross_out(owner, to, Phase::absent);
        }
    }

    template <class State>
    bool arrive(Owner& owner, State state, Op op, std::string_view from, Chain& chain) {
        // An unknown state gets the one plain error, and none from the lines below.
        if constexpr (Base::template require_state<State>()) {
            if constexpr (timed) ages_[size()] = {};
            auto& entered = stack_.push(std::move(state));
            report(owner, op, from, chain);
            cross_in(owner, Base::Stack::template id_of<State>);
            answer(owner, run_enter(entered, owner), chain, {name_of<State>, {}});
        }
        return true;
    }

    /// Nothing can tell when such a parent's border is crossed, so no time is spent on it.
    template <class Parent>
    static constexpr bool inert = !timed && !detail::ObservesVisits<Owner> &&
                                  std::is_empty_v<Parent> && detail::IgnoresCrossings<Parent>;

    /// Of the parents that state `to` is outside, exits those with no state left on the stack. The
    /// rest are paused, unless they are about to be absent too.
    void cross_out(Owner& owner, std::uint8_t to, Phase rest) {
        parents_.innermost_first([&]<class Parent>(detail::Held<Parent>& held) {
            if (inert<Parent> || Base::template within<Parent>(to) || held.phase == Phase::absent)
                return;
            if (!this->template has<Parent>()) {
                run_exit(held.parent, owner);
                held = {};
                if constexpr (timed) ages_[Base::template age_index<Parent>(0)] = {};
            } else if (held.phase == Phase::running && rest == Phase::paused) {
                detail::no_transition(detail::pause(held.parent, Extra<Parent>{*this}, owner));
                held.phase = Phase::paused;
            }
        });
    }

    /// Enters or resumes the parents of state `to` that are not running.
    void cross_in(Owner& owner, std::uint8_t to) {
        parents_.outermost_first([&]<class Parent>(detail::Held<Parent>& held) {
            if (inert<Parent> || !Base::template within<Parent>(to)) return;
            const Phase was = std::exchange(held.phase, Phase::running);
            if (was == Phase::absent) detail::no_transition(run_enter(held.parent, owner));
            if (was == Phase::paused)
                detail::no_transition(detail::resume(held.parent, Extra<Parent>{*this}, owner));
        });
    }

    void report(Owner& owner, Op op, std::string_view from, const Chain& chain) const {
        if constexpr (detail::ObservesCauses<Owner>) {
            owner.observe(Transition{op, from, name()}, chain.cause);
        } else if constexpr (detail::Observes<Owner>) {
            owner.observe(Transition{op, from, name()});
        }
    }

    /// By half way a chain is going round its loop, so the states seen from there are the loop's.
    [[gnu::cold]] bool watch_for_loop(int length) const {
        thread_local std::array<bool, nowhere + 1> seen{};
        if (length == longest_chain / 2 + 1) seen = {};
        seen[stack_.top()] = true;
        if (length <= longest_chain) return true;
        Error error;
        error.append("endless chain of transitions through");
        for (std::size_t id = 0; id < nowhere; ++id) {
            if (!seen[id]) continue;
            error.append(" ");
            error.append(Base::names[id]);
        }
        on_misuse(error);
        return false;
    }

    bool fail_no_state() const { return fail("the machine has not been started"); }

    bool fail_busy() const { return fail("a hook called its own machine; return the transition"); }

    Mode mode_ = Mode::idle;
};

template <class Owner, std::size_t Depth, class... States>
class Machine : public BasicMachine<detail::Untimed, Owner, Depth, States...> {};

/// Also keeps the age of each state and parent. `Time` is a count of ticks, or the type of `dt`.
template <class Time, class Owner, std::size_t Depth, class... States>
class TimedMachine : public BasicMachine<Time, Owner, Depth, States...> {};

}  // namespace fsm
