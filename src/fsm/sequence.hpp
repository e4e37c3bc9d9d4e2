// Steps that follow each other inside one state: wind up, strike, recover.
#pragma once

#include "fsm/age.hpp"

namespace fsm {

template <class Length, class Action>
struct Step {
    Length length;
    Action action;
};

/// Does `action` on each update for `length`. With no length it does it once, and takes no time.
template <class Length, class Action>
constexpr Step<Length, Action> step(Length length, Action action) {
    return {length, action};
}

/// Only waits.
constexpr auto step(auto length) {
    return step(length, [] {});
}

/// A place in a list of steps. Keep one in a state, and play the list from its update.
template <class Time = int>
struct Sequence {
    int step = 0;    ///< Counted from 1; 0 before the first.
    Time elapsed{};  ///< In that step.

    /// Plays for one tick. False, with nothing played, once the last step is over.
    template <class... Lengths, class... Actions>
    constexpr bool play(Step<Lengths, Actions>... steps) {
        if (!play_current(steps...)) return false;
        detail::advance(elapsed);
        return true;
    }

    /// The same for `dt`. However long that is, no step is skipped.
    template <class... Lengths, class... Actions>
    constexpr bool play(Time dt, Step<Lengths, Actions>... steps) {
        if (!play_current(steps...)) return false;
        detail::advance(elapsed, dt);
        return true;
    }

private:
    constexpr bool play_current(auto&... steps) {
        int number = 0;
        if ((play_step(++number, steps.length, steps.action) || ...)) return true;
        step = number + 1;
        return false;
    }

    constexpr bool play_step(int number, Time length, auto& action) {
        if (number < step) return false;
        if (number == step && elapsed >= length) {
            elapsed = elapsed - length;
            return false;
        }
        step = number;
        action();
        return length > Time{};
    }
};

}  // namespace fsm
