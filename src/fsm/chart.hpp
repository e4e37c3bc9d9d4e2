// Lists the transitions that a machine can take, read off its types.
#pragma once

#include "fsm/machine.hpp"
#include "fsm/table.hpp"

namespace fsm {
namespace detail {

template <class From, class To>
constexpr Transition edge() {
    constexpr std::string_view none;
    return {Aim<To>::op, std::is_same_v<From, Any> ? none : name_of<From>,
            std::is_same_v<To, Pop> ? none : name_of<typename Aim<To>::State>};
}

template <class From, class... Targets>
constexpr void edges(const Next<Targets...>*, [[maybe_unused]] auto& use) {
    (use(edge<From, Targets>()), ...);
}

template <class From, class To, class When, class Make>
constexpr void edges(const Row<From, To, When, Make>*, auto& use) {
    use(edge<From, To>());
}

template <class T>
inline constexpr const T* type = nullptr;

template <class State, class Owner>
constexpr void state_edges(auto& use) {
    using Self = State&;
    edges<State>(type<decltype(enter(std::declval<Self>(), std::declval<Owner&>()))>, use);
    edges<State>(type<decltype(resume(std::declval<Self>(), std::declval<Owner&>()))>, use);
    edges<State>(type<decltype(update(std::declval<Self>(), std::declval<Owner&>()))>, use);
}

template <class Owner, std::size_t Depth, class... States>
constexpr void source_edges(const Machine<Owner, Depth, States...>*, auto& use) {
    (state_edges<States, Owner>(use), ...);
}

template <class... Targets>
constexpr void source_edges(const Next<Targets...>* requests, auto& use) {
    edges<Any>(requests, use);
}

template <class... Rows>
constexpr void source_edges(const Table<Rows...>*, auto& use) {
    (edges(type<Rows>, use), ...);
}

}  // namespace detail

/// Hands `use` each Transition of each source: a Machine (what its hooks return), a Table (its
/// rows), or a Next (requests from outside, which may come in any state). May repeat one.
template <class... Sources>
constexpr void for_each_transition(auto&& use) {
    (detail::source_edges(detail::type<Sources>, use), ...);
}

}  // namespace fsm
