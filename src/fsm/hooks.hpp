// Calls a state's hook if it has one, and turns a hook that would never be called into an error.
#pragma once

#include "fsm/next.hpp"

namespace fsm::detail {

template <class T>
inline constexpr bool is_next = false;

template <class... Targets>
inline constexpr bool is_next<Next<Targets...>> = true;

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

#define FSM_CALLS(hook, ...)                                                                     \
    (                                                                                            \
        requires { state.hook(__VA_ARGS__); } || requires { state.hook(__VA_ARGS__, extra); } || \
        requires { state.hook(__VA_ARGS__, extra, extra); })

// A hook that returns nothing answers Next<>.
#define FSM_TRY(call)                                                                              \
    if constexpr (requires { call; }) {                                                            \
        if constexpr (is_next<decltype(call)>) {                                                   \
            return call;                                                                           \
        } else {                                                                                   \
            static_assert(std::is_void_v<decltype(call)>, "a hook must return void or Next<...>"); \
            call;                                                                                  \
            return Next<>{stay};                                                                   \
        }                                                                                          \
    }

#define FSM_CALL(hook, ...)          \
    FSM_TRY(state.hook(__VA_ARGS__)) \
    else FSM_TRY(state.hook(__VA_ARGS__, extra)) else FSM_TRY(state.hook(__VA_ARGS__, extra, extra))

#define FSM_HOOK(hook, Hook, also_misspelt)                                                 \
    template <class State, class Owner>                                                     \
    concept Misspells##Hook = requires(State& state, const Anything& any, Owner& owner) {   \
        requires FSM_TAKES(Hook, owner) || FSM_TAKES(On##Hook, owner) ||                    \
                     FSM_TAKES(on##Hook, owner) || FSM_TAKES(on_##hook, owner) ||           \
                     FSM_TAKES(Hook##State, owner) || (also_misspelt);                      \
    };                                                                                      \
                                                                                            \
    template <class State, class Extra, class Owner>                                        \
    concept Has##Hook = FSM_NAMES(hook) || Misspells##Hook<State, Owner> ||                 \
                        requires(State& state, const Extra& extra, Owner& owner) {          \
                            requires FSM_CALLS(hook, owner);                                \
                        };                                                                  \
                                                                                            \
    template <class State, class Owner, class... Arguments>                                 \
    constexpr auto hook(State& state, [[maybe_unused]] const auto& extra, Owner& owner,     \
                        [[maybe_unused]] Arguments&... arguments) {                         \
        FSM_CALL(hook, owner, arguments...)                                                 \
        else if constexpr (sizeof...(Arguments) > 0) return hook(state, extra, owner);      \
        else {                                                                              \
            static_assert(FSM_LACKS(hook),                                                  \
                          "a state's " #hook                                                \
                          " hook must be public and take only a reference to "              \
                          "the owner, then any of: update's arguments, its age, a parent"); \
            static_assert(!Misspells##Hook<State, Owner>,                                   \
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

template <class State>
concept NamesHandlers = FSM_NAMES(on);

template <class State, class Extra, class Owner, class Event>
concept Handles = requires(State& state, const Extra& extra, Owner& owner, const Event& event) {
    requires FSM_CALLS(on, owner, event);
};

/// Also true of a handler with the wrong parameters.
template <class State, class Owner, class Event>
concept MeansToHandle = requires(State& state, const Anything& any, Owner& owner, Event& event) {
    requires FSM_TAKES(on, owner, event) || requires { state.on(event); };
};

template <class State, class Owner, class Event>
concept MisspellsHandler = !NamesHandlers<State> && requires(State& state, const Anything& any,
                                                             Owner& owner, const Event& event) {
    requires FSM_TAKES(On, owner, event) || FSM_TAKES(OnEvent, owner, event) ||
                 FSM_TAKES(onEvent, owner, event) || FSM_TAKES(on_event, owner, event) ||
                 FSM_TAKES(react, owner, event);
};

/// Has a handler for the event, or what was meant as one. For most pairs of a state and an event,
/// this question is all that is compiled.
template <class State, class Owner, class Event>
concept Listens = MeansToHandle<State, Owner, Event> || MisspellsHandler<State, Owner, Event>;

/// For a state that listens to the event.
template <class State, class Owner, class Event>
constexpr auto on(State& state, [[maybe_unused]] const auto& extra, Owner& owner,
                  const Event& event) {
    FSM_CALL(on, owner, event)
    else {
        static_assert(
            !MeansToHandle<State, Owner, Event>,
            "a handler must take the owner and a const event, then any of: its age, a parent");
        static_assert(!MisspellsHandler<State, Owner, Event>,
                      "a state has a handler that would never be called: name it on");
        return Next<>{stay};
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
#undef FSM_TRY
#undef FSM_CALLS
#undef FSM_TAKES
#undef FSM_LACKS
#undef FSM_NAMES

}  // namespace fsm::detail
