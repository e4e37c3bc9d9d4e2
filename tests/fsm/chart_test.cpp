#include "fsm/chart.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace fsm::test {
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

}  // namespace
}  // namespace fsm::test
