// The states, parents and transitions that a machine can have, read off its types.
#pragma once

#include <algorithm>
#include <span>

#include "fsm/machine.hpp"
#include "fsm/table.hpp"

namespace fsm {

/// As a source: the events that the machine is sent. C++ cannot list a state's handlers.
template <class... Types>
struct Events {};

/// A state or a parent.
struct Node {
    std::string_view name;
    std::string_view parent;  ///< Empty at the outermost level.

    bool operator==(const Node&) const = default;
};

/// A line of the chart.
struct Edge {
    Op op{};
    std::string_view from;   ///< A state, a parent, or empty for a request from outside.
    std::string_view to;     ///< Empty for a pop, where it depends on the stack.
    std::string_view event;  ///< Empty unless it answers one.

    bool operator==(const Edge&) const = default;
};

/// The line of the chart that an observed transition took.
constexpr Edge edge_of(const Transition& taken, const Cause& cause) {
    return {taken.op, cause.asker, taken.op == Op::pop ? "" : taken.to, cause.event};
}

struct Chart {
    std::span<const Node> states;   ///< In the machine's order.
    std::span<const Node> parents;  ///< Each comes after its own parent.
    std::span<const Edge> edges;    ///< Each once.
};

namespace detail {

template <class T>
inline constexpr const T* type = nullptr;

template <class From, class To>
constexpr void edge(auto& use, std::string_view event) {
    constexpr std::string_view none;
    if constexpr (!std::is_same_v<To, Pass>)
        use(Edge{Aim<To>::op, std::is_same_v<From, Any> ? none : name_of<From>,
                 std::is_same_v<To, Pop> ? none : name_of<typename Aim<To>::State>, event});
}

template <class From, class... Targets>
constexpr void edges(const Next<Targets...>*, [[maybe_unused]] auto& use,
                     [[maybe_unused]] std::string_view event = {}) {
    (edge<From, Targets>(use, event), ...);
}

template <class From>
constexpr void edges(const void*, auto&, std::string_view = {}) {}

/// What a hook returns, whatever arguments it takes after the owner; void if there is no such hook.
template <class... Arguments, class Call>
constexpr auto answer_of(Call call) {
    if constexpr (std::is_invocable_v<Call, Arguments...>) {
        return type<std::invoke_result_t<Call, Arguments...>>;
    } else if constexpr (sizeof...(Arguments) < 12) {
        return answer_of<Arguments..., Anything>(call);
    } else {
        return type<void>;
    }
}

#define FSM_ANSWER(hook, ...)                                              \
    answer_of<State&, __VA_ARGS__>(                                        \
        [](auto& state, auto&&... rest) -> decltype(state.hook(rest...)) { \
            return state.hook(rest...);                                    \
        })

template <class State, class Owner, class Event>
constexpr void handler_edges(auto& use) {
    edges<State>(FSM_ANSWER(on, Owner&, const Event&), use, name_of<Event>);
}

template <class State, class Owner, bool IsParent, class... Types>
constexpr void state_edges(const Events<Types...>*, auto& use) {
    edges<State>(FSM_ANSWER(enter, Owner&), use);
    edges<State>(FSM_ANSWER(resume, Owner&), use);
    if constexpr (IsParent || HasParent<State>) edges<State>(FSM_ANSWER(pre_update, Owner&), use);
    edges<State>(FSM_ANSWER(update, Owner&), use);
    (handler_edges<State, Owner, Types>(use), ...);
}

#undef FSM_ANSWER

template <class State, class Owner, class... From>
constexpr void entrance_edges([[maybe_unused]] auto& use) {
    if constexpr (HasEntrance<State>)
        (edges<From>(type<decltype(enter_from<State>(std::declval<From&>(), Anything{},
                                                     std::declval<Owner&>()))>,
                     use),
         ...);
}

template <class Owner, class... States, class... Listed>
constexpr void entrance_edges(const Parents<Listed...>*, auto& use) {
    (entrance_edges<States, Owner, States..., Listed...>(use), ...);
}

template <class Time, class Owner, std::size_t Depth, class... States>
constexpr void source_edges(const BasicMachine<Time, Owner, Depth, States...>*, const auto* events,
                            auto& use) {
    entrance_edges<Owner, States...>(type<ParentsOf<States...>>, use);
    (state_edges<States, Owner, false>(events, use), ...);
    [&]<class... Listed>(const Parents<Listed...>*) {
        (state_edges<Listed, Owner, true>(events, use), ...);
    }(type<ParentsOf<States...>>);
}

template <class... Targets>
constexpr void source_edges(const Next<Targets...>* requests, const auto*, auto& use) {
    edges<Any>(requests, use);
}

template <class... From, class... To, class... When, class... Make>
constexpr void source_edges(const Table<Row<From, To, When, Make>...>*, const auto*, auto& use) {
    (edge<From, To>(use, {}), ...);
}

template <class... Types>
constexpr void source_edges(const Events<Types...>*, const auto*, auto&) {}

/// Joins the Events among the sources. Only its type is used.
template <class... Some, class... More>
const Events<Some..., More...>* operator+(const Events<Some...>*, Events<More...>);

template <class... Types>
Events<Types...> events_in(const Events<Types...>*);
Events<> events_in(const void*);

template <class... Sources>
constexpr void for_each_edge(auto&& use) {
    using Joined = decltype((type<Events<>> + ... + events_in(type<Sources>)));
    (source_edges(type<Sources>, Joined{}, use), ...);
}

template <class... Sources>
inline constexpr auto all_edges = [] {
    constexpr std::size_t most = [] {
        std::size_t count = 0;
        for_each_edge<Sources...>([&](const Edge&) { ++count; });
        return count;
    }();
    std::pair<std::array<Edge, most>, std::size_t> found{};
    for_each_edge<Sources...>([&](const Edge& edge) {
        const auto end = found.first.begin() + found.second;
        if (std::find(found.first.begin(), end, edge) == end) found.first[found.second++] = edge;
    });
    return found;
}();

template <class State>
constexpr Node node() {
    if constexpr (HasParent<State>) return {name_of<State>, name_of<typename State::ParentState>};
    return {name_of<State>, ""};
}

template <class... Listed>
inline constexpr std::array<Node, sizeof...(Listed)> nodes{node<Listed>()...};

template <class Time, class Owner, std::size_t Depth, class... States>
constexpr Chart chart_of(const BasicMachine<Time, Owner, Depth, States...>*,
                         std::span<const Edge> edges) {
    return [&]<class... Listed>(const Parents<Listed...>*) {
        return Chart{nodes<States...>, nodes<Listed...>, edges};
    }(type<ParentsOf<States...>>);
}

}  // namespace detail

/// The chart of a machine. Its other sources are its Events, its Tables (their rows), and a Next
/// (requests from outside, which may come in any state).
template <class Machine, class... Others>
constexpr Chart chart_of() {
    const auto& [edges, count] = detail::all_edges<Machine, Others...>;
    return detail::chart_of(detail::type<Machine>, {edges.data(), count});
}

/// Hands `use` each Transition of any such sources. May repeat one.
template <class... Sources>
constexpr void for_each_transition(auto&& use) {
    detail::for_each_edge<Sources...>(
        [&](const Edge& edge) { use(Transition{edge.op, edge.from, edge.to}); });
}

}  // namespace fsm
