// Time in state.
#pragma once

#include <array>
#include <cstddef>

namespace fsm {

/// How long a state or a parent has run. A hook of a TimedMachine gets it by taking it.
template <class Time>
struct Age {
    Time time{};

    constexpr auto operator<=>(const Time& other) const { return time <=> other; }
    constexpr bool operator==(const Time& other) const { return time == other; }
};

namespace detail {

/// As a machine's Time: it keeps no ages.
struct Untimed {};

/// An update lasts as long as its first argument, or one tick if it has none.
template <class Time>
constexpr void advance(Time& time) {
    ++time;
}

template <class Time>
constexpr void advance(Time& time, const auto& dt, const auto&...) {
    time += Time{dt};
}

template <class Time, std::size_t Count>
struct Ages : std::array<Time, Count> {};

template <std::size_t Count>
struct Ages<Untimed, Count> {};

}  // namespace detail
}  // namespace fsm
