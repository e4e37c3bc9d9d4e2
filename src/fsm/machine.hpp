// A pushdown state machine: a stack of states, of which the top one runs.
#pragma once

#include "fsm/mailbox.hpp"
#include "fsm/sequence.hpp"
#include "fsm/transitions.hpp"

namespace fsm {

/// States are plain structs. Each may have any of these hooks, which take `Owner&` first:
///
///     enter, update, resume, on    return void, or Next<...> to ask for a transition
///     exit, pause                  return void
///
/// If the owner has `observe(const Transition&)`, it hears of every transition. The ways to read a
/// machine are in configuration.hpp.
template <class Time, class Owner, std::size_t Depth, class... States>
class BasicMachine : public detail::Transitions<Time, Owner, Depth, States...> {
    using Base = detail::Transitions<Time, Owner, Depth, States...>;

public:
    using Base::size;

    /// Exits whatever is on the stack, parents too, and enters `first`.
    void start(Owner& owner, auto first) {
        run(owner, [&](Chain& chain) {
            const std::uint8_t from = stack_.top();
            this->leave_all(owner, nowhere);
            return this->arrive(owner, std::move(first), Op::clear, from, chain);
        });
    }

    /// Exits every state. A destructor cannot do this, since it has no owner to give the hooks.
    void stop(Owner& owner) {
        run(owner, [&](Chain&) { return this->leave_all(owner, nowhere), true; });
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
        return send_any(owner, &event, detail::envelope<Event>, &offer_top<Event>);
    }

    /// Takes a transition asked for from outside: a state, push(), pop, clear() or a Next.
    void apply(Owner& owner, auto request, [[maybe_unused]] Cause cause = {}) {
        run(owner, [&](Chain& chain) {
            if (size() == 0 && needs_state(request)) return fail_no_state();
            if constexpr (detail::ObservesCauses<Owner>) chain.cause = cause;
            return this->take(owner, std::move(request), chain);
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
    using typename Base::Chain;

    template <class State>
    using Extra = typename Base::template Extra<State>;

    enum class Mode : std::uint8_t { idle, busy, has_mail };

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

    /// Started, and running no hook. Reading the top's id first, and always, lets the compiler load
    /// it before the caller's own branches, which is worth 5%.
    bool ready() const { return stack_.top() < nowhere && mode_ == Mode::idle; }

    bool run(Owner& owner, auto job) {
        if (mode_ != Mode::idle) [[unlikely]]
            return fail_busy();
        const Busy busy{*this};
        Chain chain;
        const bool result = job(chain);
        detail::check_observer(owner);
        if (mode_ == Mode::has_mail) [[unlikely]]
            deliver_mail(owner);
        return result;
    }

    /// One for all types of event, so that a large machine compiles quickly.
    bool send_any(Owner& owner, const void* event, const detail::Envelope& envelope,
                  detail::Mailbox::Deliver offer) {
        if (!ready()) [[unlikely]]
            return post(event, envelope, offer);
        return run(owner, [&](Chain&) { return offer(this, untyped(owner), event); });
    }

    [[gnu::cold, gnu::noinline]] bool deliver_mail(Owner& owner) {
        if (size() == 0) return fail_no_state();
        return detail::mailbox.deliver(this, untyped(owner)), true;
    }

    template <class Target>
    static bool needs_state(const Target&) {
        return !OneOf<Target, Stay, Pass> && detail::Aim<Target>::op != Op::clear;
    }

    template <class... Targets>
    static bool needs_state(Next<Targets...>& next) {
        bool needs = false;
        std::move(next).visit([&](const auto& target) { needs = needs_state(target); });
        return needs;
    }

    // An update goes in through the parents' pre_update, and out from the state through every
    // update, each after the enter_from hooks that name its state. An event only goes out. Either
    // ends at the first transition.

    /// What a hook of an update has led to. A request that fails ends the update too.
    enum class Outcome : std::uint8_t { stayed, moved, failed };

    bool update_top(Owner& owner, Chain& chain, auto&... arguments) {
        Outcome outcome = Outcome::stayed;
        const bool started = stack_.visit_top([&]<class State>(State& top) {
            require_entered<State>(static_cast<typename Base::Parents*>(nullptr));
            if constexpr (detail::HasParent<State>)
                outcome = update_inwards(top, owner, chain, arguments...);
            if (outcome == Outcome::stayed)
                outcome = update_outwards(top, owner, chain, arguments...);
        });
        return started ? outcome == Outcome::moved : fail_no_state();
    }

    template <class State>
    Outcome update_inwards(State& state, Owner& owner, Chain& chain, auto&... arguments) {
        if constexpr (detail::HasParent<State>) {
            const Outcome outer = update_inwards(parent_of(state), owner, chain, arguments...);
            if (outer != Outcome::stayed) return outer;
        }
        return outcome_of<State>(
            owner, detail::pre_update(state, Extra<State>{*this}, owner, arguments...), chain);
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
        outcome = outcome_of<State>(
            owner, detail::update(state, Extra<State>{*this}, owner, arguments...), chain);
        if constexpr (detail::HasParent<State>) {
            if (outcome == Outcome::stayed)
                return update_outwards(parent_of(state), owner, chain, arguments...);
        }
        return outcome;
    }

    template <class State, class From>
        requires detail::EnteredFrom<State, Owner, From>
    Outcome try_entrance(State*, From* from, Owner& owner, Chain& chain) {
        return outcome_of<From>(owner, detail::enter_from<State>(*from, Extra<From>{*this}, owner),
                                chain);
    }

    static Outcome try_entrance(void*, void*, Owner&, Chain&) { return Outcome::stayed; }

    template <class Asker>
    Outcome outcome_of(Owner& owner, auto next, Chain& chain) {
        if (!next || next.passes()) [[likely]]
            return Outcome::stayed;
        return this->template follow<Asker>(owner, std::move(next), chain) ? Outcome::moved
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

    /// Calls a state's handler for the event, and takes its answer.
    template <class Event>
    struct Offer {
        BasicMachine& machine;
        Owner& owner;
        const Event& event;
        bool handled = false;

        template <class State>
        void operator()(State& state) {
            auto next = detail::on(state, Extra<State>{machine}, owner, event);
            handled = !next.passes();
            Chain chain{1};
            if constexpr (detail::ObservesCauses<Owner>)
                chain.cause = {name_of<State>, name_of<Event>};
            machine.take(owner, std::move(next), chain);
        }
    };

    /// Its parameters have no types, so that the mailbox can call it too.
    template <class Event>
    static bool offer_top(void* self, void* owner, const void* event) {
        auto& machine = *static_cast<BasicMachine*>(self);
        [[maybe_unused]] const std::uint8_t top = machine.stack_.top();
        Offer<Event> offer{machine, *static_cast<Owner*>(owner), *static_cast<const Event*>(event)};
        machine.stack_.visit_top(offer, detail::Where<detail::Listens<States, Owner, Event>...>{});
        if constexpr (Base::Parents::count > 0) {
            machine.parents_.innermost_first([&]<class Parent>(detail::Held<Parent>& held) {
                if constexpr (detail::Listens<Parent, Owner, Event>)
                    if (!offer.handled && Base::template within<Parent>(top)) offer(held.parent);
            });
        }
        return offer.handled;
    }

    /// The owner may be const, and is made so again before it is used.
    static void* untyped(Owner& owner) { return const_cast<std::remove_const_t<Owner>*>(&owner); }

    [[gnu::cold, gnu::noinline]] bool post(const void* event, const detail::Envelope& envelope,
                                           detail::Mailbox::Deliver deliver) {
        if (mode_ == Mode::idle) return fail_no_state();
        if (!detail::mailbox.post(this, event, envelope, deliver))
            return fail("too many events were sent from hooks to keep ", envelope.name);
        mode_ = Mode::has_mail;
        return false;
    }

    /// A transition does not count for the state that left, or for a parent that it crossed.
    void grow_older([[maybe_unused]] std::uint8_t updated, [[maybe_unused]] bool moved,
                    [[maybe_unused]] const auto&... arguments) {
        if constexpr (timed) {
            if (!moved && size() > 0) detail::advance(ages_[size() - 1], arguments...);
            parents_.outermost_first([&]<class Parent>(detail::Held<Parent>& held) {
                if (held.phase == detail::Phase::running && Base::template within<Parent>(updated))
                    detail::advance(ages_[Base::template age_index<Parent>(0)], arguments...);
            });
        }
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
