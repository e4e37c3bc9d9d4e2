// What a machine holds: its stack, its parents and their ages. Reading it runs no hook.
#pragma once

#include <array>

#include "fsm/age.hpp"
#include "fsm/error.hpp"
#include "fsm/name.hpp"
#include "fsm/parents.hpp"
#include "fsm/stack.hpp"

/// Names a trait for `trait`: a member, such as FSM_TRAIT(box), or a call, FSM_TRAIT(box(hero)).
#define FSM_TRAIT(...) \
    [&](const auto& fsm_state) -> decltype(fsm_state.__VA_ARGS__) { return fsm_state.__VA_ARGS__; }

namespace fsm::detail {

template <class Time, std::size_t Depth, class... States>
class Configuration {
    static_assert(Depth >= 1 && Depth <= 255, "a machine's depth must be from 1 to 255");
    static_assert(sizeof...(States) <= 255, "a machine can have at most 255 states");

public:
    static constexpr std::array<std::string_view, sizeof...(States)> names{name_of<States>...};

    std::size_t size() const { return stack_.size(); }

    /// The name of the state at `level`, counted from the bottom.
    std::string_view name(std::size_t level) const { return names[stack_.id(level)]; }
    std::string_view name() const { return name_of_id(stack_.top()); }

    Time age(std::size_t level) const {
        static_assert(timed, "only a TimedMachine keeps ages");
        if constexpr (timed) return ages_[level];
        return {};
    }
    Time age() const { return size() > 0 ? age(size() - 1) : Time{}; }

    /// Whether the top state is one of these, or is inside one.
    template <class... Some>
    bool is() const {
        return (within<Some>(stack_.top()) || ...);
    }

    /// The topmost state of this type, or this parent, running or paused. Or null.
    template <class State>
    const State* find() const {
        for (std::size_t level = size(); level-- > 0;) {
            if (!within<State>(stack_.id(level))) continue;
            if constexpr (Parents::template has<State>) {
                return &parents_.template held<State>().parent;
            } else {
                return &stack_.template at<State>(level);
            }
        }
        return nullptr;
    }

    /// Whether any of these is on the stack, or has a state there.
    template <class... Some>
    bool has() const {
        return ((find<Some>() != nullptr) || ...);
    }

    /// Shows every state to `use`, bottom first.
    void for_each(auto&& use) const {
        for (std::size_t level = 0; level < size(); ++level) stack_.visit(level, use);
    }

    /// Shows `use` the top state's parents, outermost first, and then the top state.
    void for_each_running(auto&& use) const {
        stack_.visit_top([&](const auto& state) { show_running(state, use); });
    }

    /// What the top state declares, or else its nearest parent that does, or else `value`.
    template <class Value>
    Value trait(const auto& read, Value value) const {
        for_each_running([&](const auto& state) {
            if constexpr (requires { read(state); }) value = read(state);
        });
        return value;
    }

    /// Calls `write(name, state)` for each state, bottom first, and then for each of their parents.
    /// A TimedMachine calls `write(name, state, age)`.
    void save(auto&& write) const {
        const auto entry = [&]<class State>(const State& state, std::size_t level) {
            if constexpr (timed) {
                write(name_of<State>, state, ages_[age_index<State>(level)]);
            } else {
                write(name_of<State>, state);
            }
        };
        for (std::size_t level = 0; level < size(); ++level)
            stack_.visit(level, [&](const auto& state) { entry(state, level); });
        parents_.outermost_first([&]<class Parent>(const Held<Parent>& held) {
            if (has<Parent>()) entry(held.parent, 0);
        });
    }

protected:
    using Stack = detail::Stack<Depth, States...>;
    using Parents = ParentsOf<States...>;
    static constexpr bool timed = !std::is_same_v<Time, Untimed>;
    static constexpr std::uint8_t nowhere = sizeof...(States);

    static_assert(!(Parents::template has<States> || ...),
                  "a parent is never on the stack itself: take it out of the Machine<> list");

    template <class State>
    static constexpr bool require_state() {
        static_assert(OneOf<State, States...>,
                      "this state is not one of the machine's: add it to the Machine<> list");
        return OneOf<State, States...>;
    }

    static std::string_view name_of_id(std::uint8_t id) {
        return id < nowhere ? names[id] : std::string_view{};
    }

    /// Whether the state with this id is `Outer`, or is inside it.
    template <class Outer>
    static bool within(std::uint8_t id) {
        if constexpr (Parents::template has<Outer>) {
            // Compilers turn this into a test of a range or of bits.
            return [id]<std::size_t... Ids>(std::index_sequence<Ids...>) {
                return ((is_within<States, Outer> && id == Ids) || ...);
            }(std::index_sequence_for<States...>{});
        } else {
            return require_state<Outer>() && id == Stack::template id_of<Outer>;
        }
    }

    template <class State>
    static constexpr std::size_t age_index(std::size_t level) {
        return Parents::template has<State> ? Depth + Parents::template index<State> : level;
    }

    template <class State>
    auto& parent_of(const State&) {
        return parents_.template held<typename State::ParentState>().parent;
    }

    /// Fills an empty configuration from what `save` wrote. False, after a report, if it cannot.
    bool read_all(const auto& saved_names, auto& read) {
        static_assert(names_differ(), "states and parents that are loaded need different names");
        std::size_t index = 0;
        for (const auto& each : saved_names) {
            const std::string_view saved{each};
            if (size() == Depth && ((saved == name_of<States>) || ...))
                return fail("the stack is too full to load ", saved);
            bool known = ((saved == name_of<States> && read_state<States>(index, read)) || ...);
            parents_.outermost_first([&]<class Parent>(Held<Parent>& held) {
                if (saved != name_of<Parent>) return;
                if (has<Parent>()) read_entry(index, held.parent, read);
                known = true;
            });
            if (!known) return fail("cannot load the unknown state ", saved);
            ++index;
        }
        parents_.outermost_first([&]<class Parent>(Held<Parent>& held) {
            if (has<Parent>()) held.phase = is<Parent>() ? Phase::running : Phase::paused;
        });
        return true;
    }

    /// Always false, for the caller to return.
    [[gnu::cold]] bool fail(std::string_view problem, std::string_view subject = {}) const {
        Error error;
        error.append(problem);
        error.append(subject);
        for (std::size_t level = 0; level < size(); ++level) {
            error.append(level == 0 ? "; the stack is " : ", ");
            error.append(name(level));
        }
        on_misuse(error);
        return false;
    }

    // These let the members after them sit in their padding.
    [[no_unique_address]] Ages<Time, Depth + Parents::count> ages_{};
    [[no_unique_address]] Stack stack_;
    [[no_unique_address]] Parents parents_;

private:
    template <class State>
    void show_running(const State& state, auto& use) const {
        if constexpr (HasParent<State>)
            show_running(parents_.template held<typename State::ParentState>().parent, use);
        use(state);
    }

    template <class State>
    bool read_state(std::size_t index, auto& read) {
        if constexpr (std::is_default_constructible_v<State>) {
            read_entry(index, stack_.push(State{}), read);
        } else {
            read_entry(index, stack_.push(read(std::type_identity<State>{})), read);
        }
        return true;
    }

    template <class State>
    void read_entry(std::size_t index, State& state, auto& read) {
        if constexpr (timed) {
            read(index, state, ages_[age_index<State>(size() - 1)]);
        } else {
            read(index, state);
        }
    }

    static constexpr bool names_differ() {
        return []<class... Listed>(detail::Parents<Listed...>*) {
            const std::array all{name_of<States>..., name_of<Listed>...};
            for (std::size_t one = 0; one < all.size(); ++one)
                for (std::size_t other = 0; other < one; ++other)
                    if (all[one] == all[other]) return false;
            return true;
        }(static_cast<Parents*>(nullptr));
    }
};

}  // namespace fsm::detail
