// Calls a state's hook if it has one, and turns a hook that would never be called into an error.
#pragma once

#include "fsm/next.hpp"

namespace fsm::detail {

template <class T>
inline constexpr bool is_next = false;

template <class... Targets>
inline constexpr bool is_next<Next<Targets...>> = true;

/// A hook that returns nothing answers Next<>.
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

/// Some hooks run in the middle of a transition, where another has no place to go.
template <class Answer>
constexpr void no_transition(Answer) {
    static_assert(std::is_same_v<Answer, Next<>>,
                  "exit and pause hooks cannot ask for a transition, nor can a parent's enter and "
                  "resume: make them return void");
}

/// Stands in for any argument, in a call that is only asked about.
struct Anything {
    template <class T>
    operator T&() const;
};

struct HookNames {
    int enter, update, pre_update, exit, pause, resume, on, enter_from;
};

/// A hook's name is ambiguous here if the state has it in any form, even private or overloaded. So
/// a hook that cannot be called is an error, and is never taken for an absent one.
template <class State>
struct Clash : HookNames, std::conditional_t<std::is_final_v<State>, Stay, State> {};

// C++ cannot pass a member's name to a template, so macros write the callers. `extra` turns into
// whichever of its age and its parents a hook asks for.
#define FSM_NAMES(hook) (!requires { &Clash<State>::hook; } || requires { &State::hook; })
#define FSM_LACKS(hook) (requires { &Clash<State>::hook; } && !requires { &State::hook; })

#define FSM_TAKES(name, ...)                                                                   \
    (                                                                                          \
        requires { state.name(__VA_ARGS__); } || requires { state.name(__VA_ARGS__, any); } || \
        requires { state.name(__VA_ARGS__, any, any); })

#define FSM_CALL(hook, ...)                                                 \
    if constexpr (requires { state.hook(__VA_ARGS__); })                    \
        return answer([&] { return state.hook(__VA_ARGS__); });             \
    else if constexpr (requires { state.hook(__VA_ARGS__, extra); })        \
        return answer([&] { return state.hook(__VA_ARGS__, extra); });      \
    else if constexpr (requires { state.hook(__VA_ARGS__, extra, extra); }) \
        return answer([&] { return state.hook(__VA_ARGS__, extra, extra); });

#define FSM_HOOK(hook, Hook, also_misspelt)                                                 \
    template <class State, class... Arguments>                                              \
    constexpr auto hook(State& state, [[maybe_unused]] const auto& extra, auto& owner,      \
                        [[maybe_unused]] Arguments&... arguments) {                         \
        [[maybe_unused]] const Anything any;                                                \
        FSM_CALL(hook, owner, arguments...)                                                 \
        else if constexpr (sizeof...(Arguments) > 0) return hook(state, extra, owner);      \
        else {                                                                              \
            static_assert(FSM_LACKS(hook),                                                  \
                          "a state's " #hook                                                \
                          " hook must be public and take only a reference to "              \
                          "the owner, then any of: update's arguments, its age, a parent"); \
            static_assert(!(FSM_TAKES(Hook, owner) || FSM_TAKES(On##Hook, owner) ||         \
                            FSM_TAKES(on##Hook, owner) || FSM_TAKES(on_##hook, owner) ||    \
                            FSM_TAKES(Hook##State, owner) || (also_misspelt)),              \
                          "a state has a hook that would never be called: name it " #hook); \
            return Next<>{stay};                                                            \
        }                                                                                   \
    }

FSM_HOOK(enter, Enter, FSM_TAKES(on_entry, owner))
FSM_HOOK(update, Update, false)
FSM_HOOK(pre_update, PreUpdate, false)
FSM_HOOK(exit, Exit, false)
FSM_HOOK(pause, Pause, false)
FSM_HOOK(resume, Resume, false)

/// A state with no handler for the event answers Pass.
template <class State, class Event>
constexpr auto on(State& state, [[maybe_unused]] const auto& extra, auto& owner,
                  const Event& event) {
    [[maybe_unused]] const Anything any;
    FSM_CALL(on, owner, event)
    else {
        static_assert(
            !(FSM_TAKES(on, owner, std::declval<Event&>()) || FSM_TAKES(on, event)),
            "a handler must take the owner and a const event, then any of: its age, a parent");
        static_assert(
            FSM_NAMES(on) || !(FSM_TAKES(On, owner, event) || FSM_TAKES(OnEvent, owner, event) ||
                               FSM_TAKES(onEvent, owner, event) ||
                               FSM_TAKES(on_event, owner, event) || FSM_TAKES(react, owner, event)),
            "a state has a handler that would never be called: name it on");
        return pass;
    }
}

template <class State>
concept HasEntrance = FSM_NAMES(enter_from);

/// Asks `State` whether it takes over from the running state or parent `from`.
template <class State>
constexpr auto enter_from([[maybe_unused]] const auto& from, [[maybe_unused]] const auto& extra,
                          [[maybe_unused]] auto& owner) {
    if constexpr (requires { State::enter_from(owner, from); }) {
        return State::enter_from(owner, from);
    } else if constexpr (requires { State::enter_from(owner, from, extra); }) {
        return State::enter_from(owner, from, extra);
    } else {
        return Next<>{stay};
    }
}

template <class State, class Owner, class From>
concept EnteredFrom = requires(Owner& owner, const From& from) {
    State::enter_from(owner, from);
} || requires(Owner& owner, const From& from) { State::enter_from(owner, from, Anything{}); };

template <class State>
concept IgnoresCrossings =
    FSM_LACKS(enter) && FSM_LACKS(exit) && FSM_LACKS(pause) && FSM_LACKS(resume);

template <class Owner>
concept Observes = requires(Owner& owner) { owner.observe(Transition{}); };

template <class Owner>
concept ObservesCauses = requires(Owner& owner) { owner.observe(Transition{}, Cause{}); };

template <class Owner>
concept ObservesVisits = requires(Owner& owner) { owner.observe_enter(std::string_view{}); };

template <class Owner>
constexpr void check_observer(Owner& state) {
    [[maybe_unused]] const Anything any;
    static_assert(Observes<Owner> || ObservesCauses<Owner> ||
                      !(FSM_TAKES(observe, any) || requires { state.observe(); }),
                  "the owner's observe must take a const Transition&, and then may take a Cause");
}

#undef FSM_HOOK
#undef FSM_CALL
#undef FSM_TAKES
#undef FSM_LACKS
#undef FSM_NAMES

}  // namespace fsm::detail
