// What a state can ask for. A state given by itself means "change to this state".
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

namespace fsm {

struct Stay {};
struct Pop {};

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

/// A hook's answer: `stay`, or one of `Targets`. The list is the state's row in the chart, and the
/// compiler holds the hook to it.
template <class... Targets>
class [[nodiscard]] Next {
public:
    template <class Target>
    constexpr Next(Target target) : choice_(listed(std::move(target))) {}

    /// Lets states share a function that decides some of their transitions.
    template <class... Fewer>
    constexpr Next(Next<Fewer...> other) {
        std::move(other).visit([&](auto target) {
            // Not an assignment, which a state with a const member does not have.
            auto chosen = listed(std::move(target));
            choice_.template emplace<decltype(chosen)>(std::move(chosen));
        });
    }

    /// False for `stay`.
    constexpr explicit operator bool() const { return choice_.index() != 0; }

    /// Hands the chosen target to `take`; does nothing for `stay`.
    constexpr void visit(auto&& take) && {
        (void)((std::holds_alternative<Targets>(choice_) &&
                (take(std::move(*std::get_if<Targets>(&choice_))), true)) ||
               ...);
    }

private:
    template <class Target>
    static constexpr auto listed(Target target) {
        static_assert(OneOf<Target, Stay, Targets...>,
                      "this transition is missing from the hook's return type: add it to Next<>");
        if constexpr (OneOf<Target, Targets...>) {
            return target;
        } else {
            return stay;
        }
    }

    std::variant<Stay, Targets...> choice_;
};

enum class Op : std::uint8_t { change, push, pop, clear };

/// A transition that was taken, or in a chart one that can be.
struct Transition {
    Op op;
    std::string_view from;  ///< Empty when a machine starts; in a chart, empty is "any state".
    std::string_view to;    ///< Empty for a pop in a chart, where it depends on the stack.

    bool operator==(const Transition&) const = default;
};

}  // namespace fsm
