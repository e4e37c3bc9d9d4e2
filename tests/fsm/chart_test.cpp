#include "fsm/chart.hpp"

#include <doctest/doctest.h>

#include <sstream>
#include <vector>

#include "fsm/diagram.hpp"

namespace fsm::test::chart_test {
namespace {

using Transitions = std::vector<Transition>;

struct Watcher {
    Transitions seen;
    void observe(const Transition& transition) { seen.push_back(transition); }
};

struct Gone {};

struct Nap {
    auto enter(Watcher&) -> Next<Gone> { return stay; }
    auto update(Watcher&) -> Next<Pop> { return pop; }
};

struct Work {
    auto resume(Watcher&) -> Next<Clear<Gone>> { return clear(Gone{}); }
    auto update(Watcher&) -> Next<Push<Nap>> { return push(Nap{}); }
};

using Day = Machine<Watcher, 2, Work, Nap, Gone>;

template <class... Sources>
Transitions chart() {
    Transitions found;
    for_each_transition<Sources...>([&](const Transition& each) { found.push_back(each); });
    return found;
}

TEST_CASE("charts: a machine knows its states, and what each hook may ask for") {
    CHECK(Day::names == std::array<std::string_view, 3>{"Work", "Nap", "Gone"});
    CHECK(chart<Day>() == Transitions{{Op::clear, "Work", "Gone"},
                                      {Op::push, "Work", "Nap"},
                                      {Op::change, "Nap", "Gone"},
                                      {Op::pop, "Nap", ""}});
}

TEST_CASE("charts: a table's rows and requests from outside are listed too") {
    constexpr auto never = [](const Watcher&) { return false; };
    constexpr Table table{row<Gone, Work>(never), row<Any, Pop>(never)};
    CHECK(chart<decltype(table), Next<Push<Nap>>>() ==
          Transitions{{Op::change, "Gone", "Work"}, {Op::pop, "", ""}, {Op::push, "", "Nap"}});
}

TEST_CASE("charts: an observer sees each transition, in order") {
    Watcher watcher;
    Day day;
    day.start(watcher, Work{});
    day.settle(watcher);
    day.apply(watcher, Nap{});
    CHECK(watcher.seen == Transitions{{Op::clear, "", "Work"},
                                      {Op::push, "Work", "Nap"},
                                      {Op::pop, "Nap", "Work"},
                                      {Op::clear, "Work", "Gone"},
                                      {Op::change, "Gone", "Nap"}});
}

struct Logger {
    std::vector<Edge> taken;
    void observe(const Transition& transition, const Cause& cause) {
        taken.push_back(edge_of(transition, cause));
    }
};

struct Bell {};
struct Fire {};

struct Indoors {
    auto on(Logger&, const Fire&) -> Next<Clear<Gone>> { return clear(Gone{}); }
};

struct Upstairs : Within<Indoors> {
    auto pre_update(Logger&, float, Age<float>) -> Next<Pop> { return pop; }
};

struct Doze : Within<Upstairs> {};

struct Read : Within<Indoors> {
    auto on(Logger&, const Bell&) -> Next<Pass, Push<Doze>> { return push(Doze{}); }
    auto update(Logger&, float) -> Next<Gone> { return stay; }
};

using Evening = TimedMachine<float, Logger, 2, Read, Doze, Gone>;
constexpr Chart evening = chart_of<Evening, Events<Bell, Fire>>();

TEST_CASE("charts: each observed transition names the edge that it took") {
    Logger logger;
    Evening machine;
    machine.start(logger, Read{});
    machine.send(logger, Bell{});
    machine.settle(logger, 1.0F);
    machine.send(logger, Fire{});
    CHECK(logger.taken == std::vector<Edge>{{Op::clear, "", "Read", ""},
                                            {Op::push, "Read", "Doze", "Bell"},
                                            {Op::pop, "Upstairs", "", ""},
                                            {Op::clear, "Indoors", "Gone", "Fire"}});
}

TEST_CASE("diagrams: parents are boxes, and edges are labelled with their events") {
    std::ostringstream mermaid;
    write_mermaid(mermaid, evening);
    CHECK(mermaid.str() == R"(flowchart LR
    subgraph Indoors
        Read
        subgraph Upstairs
            Doze
        end
    end
    start(( )) --> Read
    below([the state below])
    Read --> Gone
    Read ==>|Bell: push| Doze
    Indoors --o|Fire: clear| Gone
    Upstairs -.->|pop| below
)");
    std::ostringstream dot;
    write_dot(dot, evening, "evening");
    CHECK(dot.str() == R"(digraph evening {
    rankdir=LR
    node [shape=box]
    start [shape=point]
    subgraph cluster_Indoors {
        "Indoors" [shape=plain]
        "Read"
        subgraph cluster_Upstairs {
            "Upstairs" [shape=plain]
            "Doze"
        }
    }
    start -> "Read"
    below [label="the state below", shape=plain]
    "Read" -> "Gone"
    "Read" -> "Doze" [label="Bell: push", style=bold]
    "Indoors" -> "Gone" [label="Fire: clear", arrowhead=odot]
    "Upstairs" -> "below" [label="pop", style=dotted]
}
)");
}

}  // namespace
}  // namespace fsm::test::chart_test
