#include "support/scene.hpp"

#include <set>

#include "game/charts.hpp"

namespace pushdown {
namespace {

std::set<std::string_view> reachable(const Chart& chart) {
    std::set<std::string_view> reached{"", chart.states.front()};  // The empty name is "any state".
    for (std::size_t pass = 0; pass < chart.states.size(); ++pass)
        for (const auto& [op, from, to] : chart.transitions)
            if (reached.contains(from)) reached.insert(to);
    return reached;
}

TEST_CASE("every state of the world's machines can be reached") {
    for (const Chart& chart : world_charts())
        for (const std::string_view state : chart.states)
            CHECK_MESSAGE(reachable(chart).contains(state), "nothing leads to ", state, " in ",
                          chart.name);
}

TEST_CASE("a state that only an unreachable state leads to is unreachable too") {
    const Chart chart{"island", {"A", "B", "C"}, {{fsm::Op::change, "B", "C"}}};
    CHECK_FALSE(reachable(chart).contains("C"));
}

}  // namespace
}  // namespace pushdown
