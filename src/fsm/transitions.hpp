// How a machine takes a transition: which hooks run, in what order, and who hears of it.
#pragma once

#include "fsm/configuration.hpp"
#include "fsm/hooks.hpp"
#include "fsm/next.hpp"

namespace fsm::detail {

template <class Time, class Owner, std::size_t Depth, class... States>
class Transitions : public Configuration<Time, Depth, States...> {
    using Base = Configuration<Time, Depth, States...>;

public:
    using Base::name;
    using Base::size;
    static constexpr int longest_chain = 128;

protected:
    using Base::ages_;
    using Base::fail;
    using Base::nowhere;
    using Base::parents_;
    using Base::stack_;
    using Base::timed;

    /// The transitions that one call has led to.
    struct Chain {
        int length = 0;
        [[no_unique_address]] std::conditional_t<ObservesCauses<Owner>, Cause, Stay> cause{};
    };

    /// Turns into what a hook of `State` may ask for after its other parameters.
    template <class State>
    struct Extra {
        Transitions& machine;

        operator Age<Time>() const
            requires timed
        {
            return {machine.ages_[Base::template age_index<State>(machine.size() - 1)]};
        }

        template <class Parent>
            requires Inside<State, std::remove_const_t<Parent>>
        operator Parent&() const {
            return machine.parents_.template held<std::remove_const_t<Parent>>().parent;
        }
    };

    /// Takes what a hook of `Asker` answered, unless the chain has grown too long.
    template <class Asker, class... Targets>
    bool follow(Owner& owner, Next<Targets...> next, Chain& chain) {
        if (!next) return false;
        ++chain.length;
        if (chain.length > longest_chain / 2 && !watch_for_loop(chain.length)) return false;
        if constexpr (ObservesCauses<Owner>) chain.cause = {name_of<Asker>, {}};
        return take(owner, std::move(next), chain);
    }

    // One take() for each kind of request, which says whether there was a transition. Each ends by
    // following the answer of the enter or resume that it led to, until an answer is `stay`.

    template <class... Targets>
    bool take([[maybe_unused]] Owner& owner, Next<Targets...> next, [[maybe_unused]] Chain& chain) {
        using Choice = decltype(next.choice_);
        if constexpr (Next<Targets...>::defined)
            return ((next.choice_.top() == Choice::template id_of<Targets> &&
                     take(owner, std::move(next.choice_.template at<Targets>(0)), chain)) ||
                    ...);
        return false;
    }

    bool take(Owner&, Stay, Chain&) { return false; }
    bool take(Owner&, Pass, Chain&) { return false; }

    template <class State>
    bool take(Owner& owner, State state, Chain& chain) {
        const std::uint8_t from = stack_.top();
        leave(owner, Base::Stack::template id_of<State>, Phase::paused);
        return arrive(owner, std::move(state), Op::change, from, chain);
    }

    template <class State>
    bool take(Owner& owner, Push<State> request, Chain& chain) {
        if (size() == Depth) return fail("the stack is too full to push ", name_of<State>);
        stack_.visit_top([&](auto& state) { run_pause(state, owner); },
                         Where<HasPause<States, Extra<States>, Owner>...>{});
        cross_out(owner, Base::Stack::template id_of<State>, Phase::paused);
        return arrive(owner, std::move(request.state), Op::push, stack_.top(), chain);
    }

    bool take(Owner& owner, Pop, Chain& chain) {
        if (size() == 1) return fail("cannot pop the last state");
        const std::uint8_t from = stack_.top();
        leave(owner, stack_.id(size() - 2), Phase::paused);
        report(owner, Op::pop, from, chain);
        cross_in(owner, stack_.top());
        stack_.visit_top(
            [&]<class State>(State& state) {
                follow<State>(owner, detail::resume(state, Extra<State>{*this}, owner), chain);
            },
            Where<HasResume<States, Extra<States>, Owner>...>{});
        return true;
    }

    template <class State>
    bool take(Owner& owner, Clear<State> request, Chain& chain) {
        const std::uint8_t from = stack_.top();
        leave_all(owner, Base::Stack::template id_of<State>);
        return arrive(owner, std::move(request.state), Op::clear, from, chain);
    }

    void leave_all(Owner& owner, std::uint8_t to) {
        while (size() > 0) leave(owner, to, Phase::absent);
    }

    template <class State>
    bool arrive(Owner& owner, State state, Op op, std::uint8_t from, Chain& chain) {
        // An unknown state gets the one plain error, and none from the lines below.
        if constexpr (Base::template require_state<State>()) {
            if constexpr (timed) ages_[size()] = {};
            auto& entered = stack_.push(std::move(state));
            report(owner, op, from, chain);
            cross_in(owner, Base::Stack::template id_of<State>);
            if constexpr (ObservesVisits<Owner>) owner.observe_enter(name_of<State>);
            auto next = detail::enter(entered, Extra<State>{*this}, owner);
            if constexpr (!std::is_same_v<decltype(next), Next<>>)
                follow<State>(owner, std::move(next), chain);
        }
        return true;
    }

private:
    template <class State>
    void run_exit(State& state, Owner& owner) {
        if constexpr (ObservesVisits<Owner>) owner.observe_exit(name_of<State>);
        no_transition(detail::exit(state, Extra<State>{*this}, owner));
    }

    template <class State>
    void run_pause(State& state, Owner& owner) {
        no_transition(detail::pause(state, Extra<State>{*this}, owner));
    }

    /// Exits the top state, on the way to state `to`.
    void leave(Owner& owner, std::uint8_t to, Phase rest) {
        stack_.visit_top(
            [&](auto& state) { run_exit(state, owner); },
            Where<(ObservesVisits<Owner> || HasExit<States, Extra<States>, Owner>)...>{});
        stack_.pop();
        cross_out(owner, to, rest);
    }

    /// Nothing can tell when such a parent's border is crossed, so no time is spent on it.
    template <class Parent>
    static constexpr bool inert =
        !timed && !ObservesVisits<Owner> && std::is_empty_v<Parent> && IgnoresCrossings<Parent>;

    /// Of the parents that state `to` is outside, exits those with no state left on the stack. The
    /// rest are paused, unless they are about to be absent too.
    void cross_out(Owner& owner, std::uint8_t to, Phase rest) {
        parents_.innermost_first([&]<class Parent>(Held<Parent>& held) {
            if (inert<Parent> || Base::template within<Parent>(to) || held.phase == Phase::absent)
                return;
            if (!this->template has<Parent>()) {
                run_exit(held.parent, owner);
                held = {};
                if constexpr (timed) ages_[Base::template age_index<Parent>(0)] = {};
            } else if (held.phase == Phase::running && rest == Phase::paused) {
                run_pause(held.parent, owner);
                held.phase = Phase::paused;
            }
        });
    }

    /// Enters or resumes the parents of state `to` that are not running.
    void cross_in(Owner& owner, std::uint8_t to) {
        parents_.outermost_first([&]<class Parent>(Held<Parent>& held) {
            if (inert<Parent> || !Base::template within<Parent>(to)) return;
            const Phase was = std::exchange(held.phase, Phase::running);
            if (was == Phase::absent) {
                if constexpr (ObservesVisits<Owner>) owner.observe_enter(name_of<Parent>);
                no_transition(detail::enter(held.parent, Extra<Parent>{*this}, owner));
            }
            if (was == Phase::paused)
                no_transition(detail::resume(held.parent, Extra<Parent>{*this}, owner));
        });
    }

    void report(Owner& owner, Op op, std::uint8_t from, const Chain& chain) const {
        if constexpr (ObservesCauses<Owner>) {
            owner.observe(Transition{op, Base::name_of_id(from), name()}, chain.cause);
        } else if constexpr (Observes<Owner>) {
            owner.observe(Transition{op, Base::name_of_id(from), name()});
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
};

}  // namespace fsm::detail
