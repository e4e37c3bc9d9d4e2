#include "support/scene.hpp"

#include "support/soak.hpp"
#include "support/yard.hpp"

namespace pushdown::charts_test {
namespace {

/// Follows edges from the start. One that leaves a parent can be taken once a state in it is
/// reached.
std::set<std::string_view> reachable(const fsm::Chart& chart) {
    std::set reached{chart.states.front().name};
    for (std::size_t before = 0; before != reached.size();) {
        before = reached.size();
        for (const auto& nodes : {chart.states, chart.parents})
            for (const auto& [name, parent] : nodes)
                if (reached.contains(name) && !parent.empty()) reached.insert(parent);
        for (const fsm::Edge& edge : chart.edges)
            if (reached.contains(edge.from) && !edge.to.empty()) reached.insert(edge.to);
    }
    return reached;
}

TEST_CASE("every state of the world's machines can be reached") {
    for (const Chart& chart : world_charts())
        for (const fsm::Node& state : chart.states)
            CHECK_MESSAGE(reachable(chart).contains(state.name), "nothing leads to ", state.name,
                          " in ", chart.name);
}

TEST_CASE("a state that only an unreachable state, or its parent, leads to is unreachable too") {
    const std::array<fsm::Node, 4> states{{{"A"}, {"B", "Island"}, {"C"}, {"D"}}};
    const std::array<fsm::Node, 1> parents{{{"Island"}}};
    const std::array<fsm::Edge, 2> edges{{{{}, "B", "C"}, {{}, "Island", "D"}}};
    CHECK(reachable({states, parents, edges}) == std::set<std::string_view>{"A"});
}

// The soak itself fails on an edge that is taken and not drawn.
TEST_CASE("every edge that a chart draws is taken in random play" * doctest::test_suite("ci")) {
    TakenEdges taken;
    const auto play = [&](Scene room, int attempts) {
        for (const char* abilities : {"", "all"})
            taken.merge(soak(room.give(abilities).level, room.tuning, 1, {attempts * 2500}));
    };

    Scene gym{"........#.......",  //
              "..==....#...f...",  //
              "................",  //
              "S^..@.w....S..S.",  //
              "####%%##=##.####"};
    gym.whole("dive.duck_delay") = 0;
    play(gym, 40);
    gym.whole("hurt.health") = 1;
    play(gym, 10);

    for (const Species* species : all_species()) {
        const std::string name{species->name};
        Scene room{"..............",  //
                   "+.@........p.+",  //
                   "##############"};
        room.whole("hurt.health") = 99;
        room.whole("creatures.rebuild") = room.whole("feeding.appetite") = 60;
        room.whole("hunter.wander") = room.whole("hunter.rest") = 20;
        room.whole("creatures.flinch") = 40;
        room.whole("boss.stagger") = 600;
        room.whole("boss.guard") = 3;
        room.whole("rival.opening") = 1;
        room.whole(name + ".health") = species->boss && name != "rival" ? 3 : 6;
        room.place(name, {7, 1});
        play(room, 20);
        room.whole(name + ".health") = 1;
        room.real("cannon.range") = 0;
        play(room, 10);
    }

    Scene aviary{"#.......#",  //
                 "#.......#",  //
                 "#.......#",  //
                 "#...@...#",  //
                 "#########"};
    aviary.whole("hurt.health") = 99;
    play(aviary.place("gull", {2, 1}).place("gull", {6, 3}).place("clinger", {7, 3}), 20);
    aviary.real("clinger.leap_reach") = tile_size;
    play(aviary, 10);

    Yard course = obstacle_course();
    course.whole("door.time") = 40;
    play(course, 30);

    for (const Chart& chart : world_charts()) {
        for (std::size_t index = 0; index < chart.edges.size(); ++index) {
            const fsm::Edge& edge = chart.edges[index];
            CHECK_MESSAGE(taken.contains({chart.name, index}), chart.name, " never goes from ",
                          edge.from, " to ", edge.to.empty() ? "the state below" : edge.to, " ",
                          edge.event);
        }
    }
}

}  // namespace
}  // namespace pushdown::charts_test
