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

// What a hook returns, whatever more it takes after these arguments. Each try is slow to compile,
// so it is asked only of a state that has the hook.
#define FSM_ANSWER(hook)                                                                   \
    template <class State, class... Given>                                                 \
    constexpr auto answer_of_##hook() {                                                    \
        if constexpr (requires(State& state, Given&... given) { state.hook(given...); })   \
            return type<decltype(std::declval<State&>().hook(std::declval<Given&>()...))>; \
        else if constexpr (sizeof...(Given) < 12)                                          \
            return answer_of_##hook<State, Given..., Anything>();                          \
        else                                                                               \
            return type<void>;                                                             \
    }

FSM_ANSWER(enter)
FSM_ANSWER(resume)
FSM_ANSWER(pre_update)
FSM_ANSWER(update)
FSM_ANSWER(on)

#undef FSM_ANSWER

template <class State, class Owner, class Event>
constexpr void handler_edges([[maybe_unused]] auto& use) {
    if constexpr (Handles<State, Anything, Owner, Event>)
        edges<State>(answer_of_on<State, Owner, const Event>(), use, name_of<Event>);
}

template <class State, class Owner, bool IsParent, class... Types>
constexpr void state_edges(const Events<Types...>*, [[maybe_unused]] auto& use) {
    if constexpr (HasEnter<State, Anything, Owner>)
        edges<State>(answer_of_enter<State, Owner>(), use);
    if constexpr (HasResume<State, Anything, Owner>)
        edges<State>(answer_of_resume<State, Owner>(), use);
    if constexpr ((IsParent || HasParent<State>) && HasPreUpdate<State, Anything, Owner>)
        edges<State>(answer_of_pre_update<State, Owner>(), use);
    if constexpr (HasUpdate<State, Anything, Owner>)
        edges<State>(answer_of_update<State, Owner>(), use);
    (handler_edges<State, Owner, Types>(use), ...);
}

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

/// Keeps each edge once. With nowhere to keep them, it counts them all.
struct EdgeList {
    Edge* kept = nullptr;
    std::size_t count = 0;

    constexpr void operator()(const Edge& edge) {
        if (kept == nullptr) {
            ++count;
        } else if (std::find(kept, kept + count, edge) == kept + count) {
            kept[count++] = edge;
        }
    }
};

template <class... Sources>
constexpr std::size_t list_edges(EdgeList list) {
    for_each_edge<Sources...>(list);
    return list.count;
}

template <class... Sources>
inline constexpr auto all_edges = [] {
    std::pair<std::array<Edge, list_edges<Sources...>({})>, std::size_t> found{};
    found.second = list_edges<Sources...>({found.first.data()});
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
