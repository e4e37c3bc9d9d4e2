// Walks every state that a style and the chart can reach together, nearest first.
#include <doctest/doctest.h>

#include <bit>
#include <map>
#include <set>
#include <vector>

#include "dojo/dojo.hpp"

namespace pushdown::dojo::styles_test {
namespace {

using Script = std::vector<Buttons>;
using Move = std::pair<Pose, Pose>;

constexpr Buttons none;
constexpr Buttons down{Button::down};
constexpr Buttons jump{Button::jump};

template <class Value>
auto bytes_of(const Value& value) {
    static_assert(std::has_unique_object_representations_v<Value>);
    return std::bit_cast<std::array<std::byte, sizeof(Value)>>(value);
}

struct Survey {
    std::size_t states = 0;
    std::set<Move> agreed;
    std::map<Move, Script> strayed;  // With the shortest buttons that lead to each.
};

template <class Style>
Survey survey() {
    struct Node {
        Style style;
        Chart chart;
        Figure figure;
        std::size_t parent = 0;
        Buttons buttons;

        // Bytes, so that nothing which a style remembers can be left out.
        auto key() const { return std::tuple{bytes_of(figure), bytes_of(style), chart.name()}; }
    };
    std::vector<Node> nodes(1);
    nodes[0].chart.start(nodes[0].figure, Stand{});
    std::set seen{nodes[0].key()};

    const auto script_to = [&](std::size_t at, Buttons last) {
        Script script{last};
        for (; at != 0; at = nodes[at].parent) script.insert(script.begin(), nodes[at].buttons);
        return script;
    };

    Survey found;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        for (const Buttons buttons : {none, down, jump, down | jump}) {
            Node next{nodes[at].style, nodes[at].chart, nodes[at].figure, at, buttons};
            Figure pupil = next.figure;
            pupil.step(next.style, buttons);
            next.figure.step(next.chart, buttons);
            const Move move{nodes[at].figure.pose(), pupil.pose()};
            if (pupil == next.figure) {
                found.agreed.insert(move);
                if (seen.insert(next.key()).second) nodes.push_back(next);
            } else if (!found.strayed.contains(move)) {
                found.strayed[move] = script_to(at, buttons);
            }
        }
    }
    found.states = nodes.size();
    return found;
}

TEST_CASE_TEMPLATE("a sound style equals the chart in every state that can be reached", Style,
                   Switch, FunctionTable, StatePattern, TransitionTable) {
    const Survey found = survey<Style>();
    CHECK(found.strayed.empty());
    CHECK(found.states > 1000);
    CHECK(found.agreed == std::set<Move>{{Pose::stand, Pose::stand},
                                         {Pose::stand, Pose::jump},
                                         {Pose::stand, Pose::duck},
                                         {Pose::duck, Pose::duck},
                                         {Pose::duck, Pose::stand},
                                         {Pose::jump, Pose::jump},
                                         {Pose::jump, Pose::dive},
                                         {Pose::jump, Pose::stand},
                                         {Pose::dive, Pose::dive},
                                         {Pose::dive, Pose::stand}});
}

TEST_CASE("the flags make the three classic mistakes and no other, by these shortest buttons") {
    const Survey found = survey<Flags>();
    REQUIRE(found.strayed.size() == 3);
    CHECK(found.strayed.at({Pose::duck, Pose::jump}) == Script{down, jump});
    CHECK(found.strayed.at({Pose::dive, Pose::jump}) == Script{jump, down, jump});
    CHECK(found.strayed.at({Pose::dive, Pose::dive}) == Script{jump, down, none, down});
}

}  // namespace
}  // namespace pushdown::dojo::styles_test
