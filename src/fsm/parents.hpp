// Parents hold what their children share. They are found from the states, and stored apart from the
// stack, once each.
#pragma once

#include <cstdint>
#include <type_traits>

#include "fsm/next.hpp"
#include "fsm/stack.hpp"

namespace fsm {

/// A state or a parent names its parent by inheriting this, or with the same alias of its own.
template <class Parent>
struct Within {
    using ParentState = Parent;
};

namespace detail {

template <class State>
concept HasParent = requires { typename State::ParentState; };

/// Whether `State` is `Parent`, or is inside it at any depth.
template <class State, class Parent>
inline constexpr bool is_within = std::is_same_v<State, Parent>;

template <HasParent State, class Parent>
inline constexpr bool is_within<State, Parent> =
    std::is_same_v<State, Parent> || is_within<typename State::ParentState, Parent>;

template <class State, class Parent>
concept Inside = is_within<State, Parent> && !std::is_same_v<State, Parent>;

/// A parent runs while the top state is inside it, and is paused while only covered states are.
enum class Phase : std::uint8_t { absent, running, paused };

template <class Parent>
struct Held {
    [[no_unique_address]] Parent parent{};
    Phase phase = Phase::absent;
};

/// Each comes after its own parent.
template <class... Listed>
struct Parents : Held<Listed>... {
    static constexpr std::size_t count = sizeof...(Listed);

    template <class T>
    static constexpr bool has = OneOf<T, Listed...>;

    template <class Parent>
    static constexpr std::size_t index = index_of<Parent, Listed...>();

    template <class Parent>
    Held<Parent>& held() {
        return *this;
    }

    template <class Parent>
    const Held<Parent>& held() const {
        return *this;
    }

    void outermost_first([[maybe_unused]] auto&& use) { (use(held<Listed>()), ...); }
    void outermost_first([[maybe_unused]] auto&& use) const { (use(held<Listed>()), ...); }

    void innermost_first([[maybe_unused]] auto&& use) {
        [[maybe_unused]] int last = 0;  // Assignments run from right to left.
        (void)(last = ... = (use(held<Listed>()), 0));
    }
};

/// Adds a state's parents to the list. Only its type is used.
template <class... Listed, class State>
auto operator+(Parents<Listed...>* list, std::type_identity<State>) {
    if constexpr (!requires { requires !OneOf<typename State::ParentState, Listed...>; }) {
        return list;
    } else {
        using Parent = typename State::ParentState;
        return []<class... Outer>(Parents<Outer...>*) {
            return static_cast<Parents<Outer..., Parent>*>(nullptr);
        }(list + std::type_identity<Parent>{});
    }
}

template <class... States>
using ParentsOf = std::remove_pointer_t<decltype((static_cast<Parents<>*>(nullptr) + ... +
                                                  std::type_identity<States>{}))>;

}  // namespace detail
}  // namespace fsm
