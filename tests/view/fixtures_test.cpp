#include "view/fixtures.hpp"

#include "game/fixtures/fixture.hpp"
#include "view/studio.hpp"

namespace pushdown::fixtures_view_test {
namespace {

constexpr ViewOptions plain{.shake = false};

/// The hero stands off the pixel grid, on a lift that goes up and to the right.
Studio on_a_lift(double speed) {
    Studio studio;
    const Box deck = Box::standing(Studio::start, {64, 16});
    const std::vector<Placement> placed{
        {"start", {Studio::start.x + 0.4, deck.top}},
        {"meat", {Studio::start.x + 20.3, deck.top}},
        {"lift", {}, "", {{"path", ObjectId{1}}, {"speed", speed}}, {.bounds = deck}}};
    studio.level = {studio.level.grid, placed, {{ObjectId{1}, {.points = {{}, {170, -70}}}}}};
    studio.world = begin(studio.level, studio.tuning);
    studio.view.cut(studio.subject());
    return studio;
}

TEST_CASE("riders keep to the same pixel of their lift, in every frame") {
    for (const double speed : {13.0, 47.0, 101.0}) {
        Studio studio = on_a_lift(speed);
        for (int tick = 0; tick < 200; ++tick) {
            studio.hold({});
            for (const double blend : {0.0, 0.3, 0.7, 1.0}) {
                const Viewpoint view = studio.seen(plain, blend);
                const Point lift = view.on_screen(studio.world.fixtures.at(0));
                const Vec2 meat = studio.world.meat.at(0);
                REQUIRE(view.on_screen(studio.world.hero.mover) - lift == Point{32, 0});
                REQUIRE(view.on_screen(Mover{meat, meat, {}, {8, 8}}) - lift == Point{52, 0});
            }
        }
    }
}

TEST_CASE("a fixture of any size fills its rectangle") {
    const Image empty = Studio{}.picture(plain);
    for (const char* kind : {"lift", "door", "crumble", "crusher", "conveyor"})
        for (const Vec2 size : {Vec2{5, 5}, {16, 16}, {37, 53}, {5000, 9}}) {
            CAPTURE(kind);
            const Box box = Box{0, -size.y, size.x, 0} + Studio::start + Vec2{40, -20};
            const Studio studio{{{kind, {}, "", {}, {.bounds = box}}}};
            const Image picture = studio.picture(plain);
            const Point corner = studio.seen().on_screen(studio.world.fixtures.at(0));
            const int width = std::min(static_cast<int>(size.x), screen_size.x - corner.x);
            for (const int x : {corner.x, corner.x + width - 1}) {
                const int index = (corner.y + static_cast<int>(size.y) / 2) * picture.width + x;
                CHECK(picture.pixels.at(index) != empty.pixels.at(index));
            }
        }
}

TEST_CASE("a fixture shows its stack once it has left its first state") {
    Studio studio = on_a_lift(40);
    Canvas canvas;
    studio.hold({}, 60);
    const auto labels = studio.view.labels({canvas, shipped_art(), default_prompts()},
                                           studio.seen(), {.stacks = true});
    REQUIRE(labels.back().lines == std::vector<std::string>{"Outward"});
    const Rect lift = area_of(FixtureId{0}, studio.seen());
    CHECK(labels.back().area.y >= lift.y + lift.height);
}

TEST_CASE("a caged switch's bars go once it is on") {
    const Vec2 place = Studio::start + Vec2{64, 0};
    Studio studio{{{"switch", place, "", {{"guarded", true}}}}};
    const auto bars = [&] {
        return std::ranges::count(studio.picture({.stacks = false}).pixels, colour::cyan);
    };
    const auto alone = std::ranges::count(Studio{}.picture({.stacks = false}).pixels, colour::cyan);
    const auto shut = bars() - alone;
    const Context context{studio.world, studio.level, studio.tuning};
    Fixture fixture{context, FixtureId{0}};
    studio.world.fixtures.at(0).machine.send(fixture, {Knocked{.by_blade = true}});
    REQUIRE(studio.world.fixtures.at(0).machine.name() == "On");
    CHECK(bars() - alone < shut / 4);
}

}  // namespace
}  // namespace pushdown::fixtures_view_test
