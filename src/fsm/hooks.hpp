// Calls a state's hook if it has one. A hook that is absent, or returns nothing, answers Next<>.
#pragma once

#include "fsm/next.hpp"

namespace fsm::detail {

template <class Hook>
constexpr auto answer(Hook hook) {
    if constexpr (std::is_void_v<decltype(hook())>) {
        hook();
        return Next<>{stay};
    } else {
        return hook();
    }
}

// C++ cannot pass a member's name to a template, so a macro writes the five callers.
#define FSM_HOOK(hook)                                                                        \
    template <class State, class Owner>                                                       \
    constexpr auto hook(State& state, Owner& owner) {                                         \
        if constexpr (requires { state.hook(owner); }) {                                      \
            return answer([&] { return state.hook(owner); });                                 \
        } else {                                                                              \
            static_assert(                                                                    \
                !requires { &State::hook; },                                                  \
                "a state's " #hook " hook must take one argument: a reference to the owner"); \
            return Next<>{stay};                                                              \
        }                                                                                     \
    }

FSM_HOOK(enter)
FSM_HOOK(update)
FSM_HOOK(exit)
FSM_HOOK(pause)
FSM_HOOK(resume)

#undef FSM_HOOK

/// Exit and pause run in the middle of a transition, where another has no place to go.
template <class Answer>
constexpr void no_transition(Answer) {
    static_assert(std::is_same_v<Answer, Next<>>,
                  "exit and pause hooks cannot ask for a transition: make them return void");
}

}  // namespace fsm::detail
