// Calls a state's hook if it has one. A hook that is absent, or returns nothing, answers Next<>.
#pragma once

#include "fsm/next.hpp"

namespace fsm::detail {

template <class T>
inline constexpr bool is_next = false;

template <class... Targets>
inline constexpr bool is_next<Next<Targets...>> = true;

template <class Hook>
constexpr auto answer(Hook hook) {
    using Answer = decltype(hook());
    if constexpr (is_next<Answer>) {
        return hook();
    } else {
        static_assert(std::is_void_v<Answer>, "a hook must return void or Next<...>");
        hook();
        return Next<>{stay};
    }
}

struct HookNames {
    int enter, update, exit, pause, resume;
};

/// A hook's name is ambiguous here if the state has it in any form, even private or overloaded. So
/// a hook that cannot be called is an error, and is never taken for an absent one.
template <class State>
struct Clash : HookNames, std::conditional_t<std::is_final_v<State>, Stay, State> {};

// C++ cannot pass a member's name to a template, so a macro writes the five callers.
#define FSM_HOOK(hook)                                                                             \
    template <class State, class Owner>                                                            \
    constexpr auto hook(State& state, Owner& owner) {                                              \
        if constexpr (requires { state.hook(owner); }) {                                           \
            return answer([&] { return state.hook(owner); });                                      \
        } else {                                                                                   \
            static_assert(                                                                         \
                requires { &Clash<State>::hook; } && !requires { &State::hook; },                  \
                "a state's " #hook " hook must be public and take only a reference to the owner"); \
            return Next<>{stay};                                                                   \
        }                                                                                          \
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
