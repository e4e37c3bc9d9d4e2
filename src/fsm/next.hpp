// What a state can ask for. A state given by itself means "change to this state".
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "fsm/stack.hpp"

namespace fsm {

struct Stay {};
struct Pop {};
struct Pass {};

template <class State>
struct Push {
    State state;
};

template <class State>
struct Clear {
    State state;
};

inline constexpr Stay stay;
inline constexpr Pop pop;

/// Leaves an event to the parent.
inline constexpr Pass pass;

/// Pauses the current state and enters `state` over it.
template <class State>
constexpr Push<State> push(State state) {
    return {std::move(state)};
}

/// Exits every state, from the top down, and starts again in `state`.
template <class State>
constexpr Clear<State> clear(State state) {
    return {std::move(state)};
}

template <class T, class... List>
concept OneOf = (std::is_same_v<T, List> || ...);

enum class Op : std::uint8_t { change, push, pop, clear };

/// A transition that was taken, or in a chart one that can be.
struct Transition {
    Op op;
    std::string_view from;  ///< Empty when a machine starts; in a chart, empty is "any state".
    std::string_view to;    ///< Empty for a pop in a chart, where it depends on the stack.

    bool operator==(const Transition&) const = default;
};

/// Why a transition was taken.
struct Cause {
    std::string_view asker;  ///< A state or a parent; empty for a request from outside.
    std::string_view event;  ///< Empty unless it answered one.
};

namespace detail {

/// The state that a target leads to, and how.
template <class Target>
struct Aim {
    using State = Target;
    static constexpr Op op = std::is_same_v<Target, Pop> ? Op::pop : Op::change;
};

template <class Target>
struct Aim<Push<Target>> {
    using State = Target;
    static constexpr Op op = Op::push;
};

template <class Target>
struct Aim<Clear<Target>> {
    using State = Target;
    static constexpr Op op = Op::clear;
};

// A Next has no room for a state that is only declared so far. The compiler says so where a hook
// builds that state, and this, which is reported last and only alone, covers a hook that does not.
template <class Target>
concept Defined = requires { sizeof(typename Aim<Target>::State); };

[[gnu::error(
    "a hook names a state that is only declared so far: define the hook after that state")]] void
state_is_only_declared();

template <bool HasRoom, class... Targets>
struct ChoiceOf {
    using Type = Stack<1, Targets...>;
};

template <class... Targets>
struct ChoiceOf<false, Targets...> {
    using Type = Stack<1, Stay>;
};

template <class Time, class Owner, std::size_t Depth, class... States>
class Transitions;

}  // namespace detail

/// A hook's answer: `stay`, or one of `Targets`. The list is the state's row in the chart, and the
/// compiler holds the hook to it.
template <class... Targets>
class [[nodiscard]] Next {
public:
    template <class Target>
    Next(Target target) {
        static_assert(OneOf<Target, Stay, Targets...>,
                      "this transition is missing from the hook's return type: add it to Next<>");
        if constexpr (!defined) detail::state_is_only_declared();
        if constexpr (defined && OneOf<Target, Targets...>) choice_.push(std::move(target));
    }

    /// Lets states share a function that decides some of their transitions.
    template <class... Fewer>
    Next(Next<Fewer...> other) {
        std::move(other).visit([&](auto target) { *this = Next{std::move(target)}; });
    }

    /// False for `stay`.
    explicit operator bool() const { return choice_.size() > 0; }

    bool passes() const {
        if constexpr (OneOf<Pass, Targets...>) return choice_.top() == Choice::template id_of<Pass>;
        return false;
    }

    /// Hands the chosen target to `take`; does nothing for `stay`.
    void visit(auto&& take) && {
        if constexpr (defined) {
            (void)((choice_.top() == Choice::template id_of<Targets> &&
                    (take(std::move(choice_.template at<Targets>(0))), true)) ||
                   ...);
        }
    }

private:
    template <class, class, std::size_t, class...>
    friend class detail::Transitions;

    static constexpr bool defined = (detail::Defined<Targets> && ...);

    // A stack of one is a variant that may be empty, and compiles far faster than std::variant.
    // Naming `defined` here fixes its value with the class, before a state can be defined later.
    using Choice = typename detail::ChoiceOf<defined && sizeof...(Targets) != 0, Targets...>::Type;
    Choice choice_;
};

}  // namespace fsm
