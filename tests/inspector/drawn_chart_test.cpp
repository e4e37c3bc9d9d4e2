#include "inspector/drawn_chart.hpp"

#include "support/layout_checks.hpp"

namespace pushdown::inspector {

TEST_CASE("each chart has its parents as boxes, and each edge but a pop as a labelled arrow") {
    for (const Chart& chart : world_charts()) {
        INFO(std::string{chart.name});
        const DrawnChart drawn{chart, 7};
        check_readable(drawn.layout);
        for (const fsm::Node& parent : chart.parents) CHECK(drawn.layout.node(parent.name).is_box);
        for (const fsm::Edge& edge : chart.edges) {
            const auto arrow = drawn.arrow_of(edge);
            REQUIRE(arrow.has_value() == (edge.op != fsm::Op::pop));
            if (arrow) CHECK(drawn.arrows[*arrow].label.find(edge.event) != std::string::npos);
        }
    }
}

}  // namespace pushdown::inspector
