#include "view/chart_view.hpp"

#include "studio.hpp"

namespace pushdown::chart_view_test {
namespace {

constexpr std::array row_of_states{ChartNode{"A", {50, 100}}, ChartNode{"B", {150, 100}},
                                   ChartNode{"C", {250, 100}}};

/// What the last edge, which is drawn in red, covers.
Box last_arrow(std::vector<ChartEdge> edges) {
    edges.back().colour = colour::red;
    Canvas canvas;
    draw_chart({canvas, shipped_art(), default_prompts()}, row_of_states, edges);
    Box box{1e9, 1e9, 0, 0};
    for (int y = 0; y < screen_size.y; ++y)
        for (int x = 0; x < screen_size.x; ++x)
            if (canvas.image().pixels[y * screen_size.x + x] == colour::red)
                box = box.joined({1.0 * x, 1.0 * y, x + 1.0, y + 1.0});
    return box;
}

}  // namespace

TEST_CASE("the arrows to and from a state lie side by side, between the two cards") {
    const Box there = last_arrow({{"A", "B", "go"}});
    const Box back = last_arrow({{"B", "A", "return"}});
    CHECK(there.bottom <= 101);
    CHECK(back.top >= 100);
    for (const Box& arrow : {there, back}) {
        CHECK((arrow.left > 50 && arrow.left < 65));
        CHECK((arrow.right > 135 && arrow.right < 150));
    }
}

TEST_CASE("an arrow goes round a state that is in its way, and round its own to come back") {
    CHECK(last_arrow({{"A", "C"}}).bottom <= 94);
    CHECK(last_arrow({{"C", "A"}}).top > 106);
    const Box loop = last_arrow({{"B", "B"}});
    CHECK((loop.left < 150 && loop.right > 150 && loop.bottom <= 94));
}

TEST_CASE("an edge to no state is left out") {
    const Box none = last_arrow({{"A", ""}});
    CHECK(none.left > none.right);
}

}  // namespace pushdown::chart_view_test
