// A pushdown state machine: a stack of states, of which the top one runs.
#pragma once

#include "fsm/error.hpp"
#include "fsm/hooks.hpp"
#include "fsm/name.hpp"
#include "fsm/next.hpp"
#include "fsm/stack.hpp"

namespace fsm {

/// States are plain structs. Each may have any of these hooks, which take `Owner&`:
///
///     enter, update, resume    return void, or Next<...> to ask for a transition
///     exit, pause              return void
///
/// If the owner has `observe(const Transition&)`, it hears of every transition.
template <class Owner, std::size_t Depth, class... States>
class Machine {
    static_assert(Depth >= 1 && Depth <= 255, "a machine's depth must be from 1 to 255");
    static_assert(sizeof...(States) <= 64, "a machine can have at most 64 states");

public:
    static constexpr std::array<std::string_view, sizeof...(States)> names{name_of<States>...};
    static constexpr int longest_chain = 128;

    /// Exits whatever is on the stack, and enters `first`.
    void start(Owner& owner, auto first) { apply(owner, clear(std::move(first))); }

    /// Exits every state. A destructor cannot do this, since it has no owner to give the hooks.
    void stop(Owner& owner) {
        const Busy busy{*this};
        while (size() > 0) leave(owner);
    }

    /// Updates the top state once, and takes the transition that it asks for.
    void update(Owner& owner) {
        const Busy busy{*this};
        Chain chain;
        update_top(owner, chain);
    }

    /// Updates until a state stays, so that a new or resumed state acts in the same tick.
    void settle(Owner& owner) {
        const Busy busy{*this};
        Chain chain;
        while (update_top(owner, chain)) {
        }
    }

    /// Takes a transition asked for from outside: a state, push(), pop, clear() or a Next.
    void apply(Owner& owner, auto request) {
        const Busy busy{*this};
        Chain chain;
        take(owner, std::move(request), chain);
    }

    std::size_t size() const { return stack_.size(); }

    /// The name of the state at `level`, counted from the bottom.
    std::string_view name(std::size_t level) const { return names[stack_.id(level)]; }
    std::string_view name() const { return size() > 0 ? names[stack_.top()] : std::string_view{}; }

    /// Whether the top state is one of these.
    template <class... Some>
    bool is() const {
        return ((stack_.top() == id_of<Some>()) || ...);
    }

    /// The topmost state of this type, running or paused, or null.
    template <class State>
    const State* find() const {
        for (std::size_t level = size(); level-- > 0;)
            if (stack_.id(level) == id_of<State>()) return &stack_.template at<State>(level);
        return nullptr;
    }

    /// Whether any of these is on the stack.
    template <class... Some>
    bool has() const {
        return ((find<Some>() != nullptr) || ...);
    }

    /// Shows every state to `use`, bottom first.
    void for_each(auto&& use) const {
        for (std::size_t level = 0; level < size(); ++level) stack_.visit(level, use);
    }

private:
    using Stack = detail::Stack<Depth, States...>;

    /// The transitions that one call has led to.
    struct Chain {
        int length = 0;
        std::uint64_t looping = 0;  // A bit for each state seen once the chain is suspect.
    };

    /// A hook that called its own machine could be destroyed while it runs.
    class Busy {
    public:
        explicit Busy(Machine& machine) : flag_(machine.busy_) {
            if (flag_) machine.fail("a hook called its own machine; return the transition");
            flag_ = true;
        }
        Busy(const Busy&) = delete;
        Busy& operator=(const Busy&) = delete;
        ~Busy() { flag_ = false; }

    private:
        bool& flag_;
    };

    template <class State>
    static constexpr void require_state() {
        static_assert(OneOf<State, States...>,
                      "this state is not one of the machine's: add it to the Machine<> list");
    }

    template <class State>
    static constexpr std::uint8_t id_of() {
        require_state<State>();
        return Stack::template id_of<State>;
    }

    void with_top(auto&& use) {
        if (!stack_.visit_top(use)) fail("the machine has not been started");
    }

    bool update_top(Owner& owner, Chain& chain) {
        bool moved = false;
        with_top([&](auto& state) { moved = take(owner, detail::update(state, owner), chain); });
        return moved;
    }

    // One take() for each kind of request. Each ends by taking the answer of the enter or resume
    // that it led to, until an answer is `stay`.

    /// Says whether there was a transition.
    template <class... Targets>
    bool take(Owner& owner, Next<Targets...> next, Chain& chain) {
        if (!next) [[likely]]
            return false;
        if (++chain.length > longest_chain / 2) watch_for_loop(chain);
        std::move(next).visit([&](auto target) { take(owner, std::move(target), chain); });
        return true;
    }

    void take(Owner&, Stay, Chain&) {}

    template <class State>
    void take(Owner& owner, State state, Chain& chain) {
        const auto from = name();
        leave(owner);
        arrive(owner, std::move(state), Op::change, from, chain);
    }

    template <class State>
    void take(Owner& owner, Push<State> request, Chain& chain) {
        if (size() == Depth) fail("the stack is too full to push ", name_of<State>);
        with_top([&](auto& state) { detail::no_transition(detail::pause(state, owner)); });
        arrive(owner, std::move(request.state), Op::push, name(), chain);
    }

    void take(Owner& owner, Pop, Chain& chain) {
        if (size() == 1) fail("cannot pop the last state");
        const auto from = name();
        leave(owner);
        report(owner, Op::pop, from);
        with_top([&](auto& state) { take(owner, detail::resume(state, owner), chain); });
    }

    template <class State>
    void take(Owner& owner, Clear<State> request, Chain& chain) {
        const auto from = name();
        while (size() > 0) leave(owner);
        arrive(owner, std::move(request.state), Op::clear, from, chain);
    }

    void leave(Owner& owner) {
        with_top([&](auto& state) { detail::no_transition(detail::exit(state, owner)); });
        stack_.pop();
    }

    template <class State>
    void arrive(Owner& owner, State state, Op op, std::string_view from, Chain& chain) {
        // An unknown state gets the one plain error, and none from the lines below.
        if constexpr (require_state<State>(); OneOf<State, States...>) {
            auto& entered = stack_.push(std::move(state));
            report(owner, op, from);
            take(owner, detail::enter(entered, owner), chain);
        }
    }

    void report(Owner& owner, Op op, std::string_view from) const {
        if constexpr (requires { owner.observe(Transition{}); })
            owner.observe(Transition{op, from, name()});
    }

    /// By half way a chain is going round its loop, so the states seen from there are the loop's.
    void watch_for_loop(Chain& chain) const {
        chain.looping |= std::uint64_t{1} << stack_.top();
        if (chain.length <= longest_chain) return;
        Error error;
        error.append("endless chain of transitions through");
        for (std::size_t id = 0; id < names.size(); ++id) {
            if ((chain.looping >> id & 1U) == 0) continue;
            error.append(" ");
            error.append(names[id]);
        }
        throw Error{error};
    }

    [[noreturn, gnu::cold]] void fail(std::string_view problem, std::string_view state = {}) const {
        Error error;
        error.append(problem);
        error.append(state);
        for (std::size_t level = 0; level < size(); ++level) {
            error.append(level == 0 ? "; the stack is " : ", ");
            error.append(name(level));
        }
        throw Error{error};
    }

    [[no_unique_address]] Stack stack_;  // Lets busy_ sit in the stack's padding.
    bool busy_ = false;
};

}  // namespace fsm
