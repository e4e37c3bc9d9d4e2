// Transitions written as one list of rows, for flows that are easier to read in one place.
#pragma once

#include <functional>
#include <tuple>

#include "fsm/machine.hpp"

namespace fsm {

/// As a row's `From`: every state but the row's own target.
struct Any {};

namespace detail {

/// A row's functions may ask for the owner, for the `From` state, or for that state and the owner.
/// One that asks for anything else gives void, which the row then rejects in plain words.
constexpr auto ask(const auto& function, const auto& state, const auto& owner) {
    if constexpr (std::is_invocable_v<decltype(function), decltype(state), decltype(owner)>) {
        return std::invoke(function, state, owner);
    } else if constexpr (std::is_invocable_v<decltype(function), decltype(owner)>) {
        return std::invoke(function, owner);
    } else if constexpr (std::is_invocable_v<decltype(function), decltype(state)>) {
        return std::invoke(function, state);
    }
}

}  // namespace detail

template <class From, class To, class When, class Make>
struct Row {
    When when;
    Make make;

    bool follow(auto& machine, auto& owner) const {
        using State = typename detail::Aim<To>::State;
        if constexpr (!std::is_same_v<From, Any>) {
            return machine.template is<From>() &&
                   follow_from(*machine.template find<From>(), machine, owner);
        } else if constexpr (std::is_same_v<To, Pop>) {
            return machine.size() > 1 && follow_from(Any{}, machine, owner);
        } else {
            return !machine.template is<State>() && follow_from(Any{}, machine, owner);
        }
    }

private:
    bool follow_from(const From& state, auto& machine, auto& owner) const {
        constexpr bool decides = requires { !detail::ask(when, state, owner); };
        constexpr bool builds = requires { To{detail::ask(make, state, owner)}; };
        static_assert(
            decides,
            "a row's condition must take the const owner, the From state or both, and return bool");
        static_assert(builds,
                      "this row needs a function that makes its target from the const owner, the "
                      "From state or both");
        if constexpr (decides && builds) {
            if (!detail::ask(when, state, owner)) return false;
            machine.apply(owner, To{detail::ask(make, state, owner)},
                          Cause{std::is_same_v<From, Any> ? "" : name_of<From>, ""});
        }
        return true;
    }
};

/// `To` is a state, Push<State>, Clear<State> or Pop. `make` builds a state that has arguments.
template <class From, class To, class When, class Make>
constexpr auto row(When when, Make make) {
    return Row<From, To, When, Make>{when, make};
}

template <class From, class To>
constexpr auto row(auto when) {
    return row<From, To>(when, [](const auto&) {
        using State = typename detail::Aim<To>::State;
        if constexpr (std::is_default_constructible_v<State>) return State{};
    });
}

template <class... Rows>
class Table {
public:
    constexpr explicit Table(Rows... rows) : rows_(rows...) {}

    /// Takes the first row that matches, and says whether there was one.
    bool follow(auto& machine, auto& owner) const {
        return std::apply([&](const auto&... each) { return (each.follow(machine, owner) || ...); },
                          rows_);
    }

private:
    std::tuple<Rows...> rows_;
};

}  // namespace fsm
