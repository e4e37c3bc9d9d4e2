#include "view/hud.hpp"

#include "fsm/chart.hpp"
#include "view/studio.hpp"

namespace pushdown::hud_test {
namespace {

struct Part {
    Point middle;
    Pixel colour;
};

/// How many pixels by its middle are just its colour, and so hide what is behind them.
std::ptrdiff_t opaque(const Studio& studio, const Part& part) {
    const Image picture = studio.picture();
    const auto row = picture.pixels.begin() + std::ptrdiff_t{part.middle.y} * picture.width;
    return std::count(row + part.middle.x - 5, row + part.middle.x + 5, part.colour);
}

Vec2 behind(const Studio& studio, Point on_screen) {
    const Point place = studio.seen().corner + on_screen;
    return {1.0 * place.x, 1.0 * place.y};
}

TEST_CASE("a part of the HUD fades when spikes, a fixture or a creature is behind it") {
    const Part cards{{25, screen_size.y - 13}, colour::gold};
    const Part hearts{{31, 10}, colour::red};
    const Studio clear;
    for (const auto& [part, other] : {std::pair{cards, hearts}, {hearts, cards}}) {
        const Vec2 place = behind(clear, part.middle);
        Studio spikes;
        spikes.level.grid.fill(Box::around(place, {16, 16}), Tile::spikes);
        const Studio lift{{{"lift", {}, "", {}, {.bounds = Box::around(place, {16, 16})}}}};
        const Studio flyer{{{"flyer", place + Vec2{0, 6}}}};
        REQUIRE(opaque(clear, part) >= 4);
        for (const Studio* studio : {&std::as_const(spikes), &lift, &flyer}) {
            CHECK(opaque(*studio, part) <= opaque(clear, part) / 4);
            CHECK(opaque(*studio, other) == opaque(clear, other));
        }
    }
}

TEST_CASE("each state's name has room to spare on its card") {
    Canvas canvas;
    const Painter painter{canvas, shipped_art(), default_prompts()};
    const Image picture = Studio{}.picture();
    const auto row = std::span{picture.pixels}.subspan(
        static_cast<std::size_t>(screen_size.y - 13) * screen_size.x, screen_size.x);
    for (const auto& [chart, lit] :
         {std::pair{body_type.chart, colour::gold}, {arms_type.chart, colour::cyan}})
        for (const fsm::Node& state : chart->states)
            CHECK(std::ranges::count(row, lit) >= painter.width(state.name, Font::small) + 6);
}

TEST_CASE("a shot shows over the HUD") {
    Studio studio;
    const Image before = studio.picture();
    const Point card{25, screen_size.y - 15};
    const Vec2 place = behind(studio, card);
    studio.world.shots.push_back({ShotKind::lance, place, place, {1, 0}, 100});
    const auto index = static_cast<std::size_t>(card.y) * screen_size.x + card.x;
    CHECK(studio.picture().pixels.at(index) != before.pixels.at(index));
}

}  // namespace
}  // namespace pushdown::hud_test
