#include "inspector/focus.hpp"
#include "inspector/layout.hpp"
#include "inspector/search.hpp"
#include "workbench.hpp"

namespace pushdown::inspector::panels_test {
namespace {

bool apart(Rect one, Rect other) {
    return one.x + one.width <= other.x || other.x + other.width <= one.x ||
           one.y + one.height <= other.y || other.y + other.height <= one.y;
}

void check_layout(Point window, double display_scale) {
    CAPTURE(window.x);
    CAPTURE(window.y);
    CAPTURE(display_scale);
    const Layout layout{window, display_scale};
    const std::array parts{layout.picture, layout.in_window(layout.state),
                           layout.in_window(layout.detail), layout.in_window(layout.time)};
    for (const Rect& part : parts) {
        REQUIRE(part.fits_in(window));
        for (const Rect& other : parts) REQUIRE((&part == &other || apart(part, other)));
    }
    REQUIRE(layout.picture.width >= screen_size.x);
    REQUIRE(layout.detail.width >= Layout::side_width - 1);
    REQUIRE(layout.time.height >= 2 * Layout::bar_height + Layout::timeline_height);
}

TEST_CASE("from the least size up, the parts fit side by side, and a chart has its full width") {
    for (const double display_scale : {1.0, 1.25, 1.5, 2.0})
        for (int width = Layout::least_room.x; width < 3900; width += 67)
            for (int height = Layout::least_room.y; height < 2200; height += 59)
                check_layout({width, height}, display_scale);
}

TEST_CASE("the panels follow the display's scaling, as far as the window has room") {
    CHECK(Layout{{1920, 1080}, 1}.scale == 1);
    CHECK(Layout{{1920, 900}, 1.499}.scale == 1.5);
    CHECK(Layout{{1050, 750}, 1.5}.scale == 1.5);
    CHECK(Layout{{700, 500}, 1.5}.scale == 1);
    CHECK(Layout{{3840, 2160}, 1}.scale == 3);
    for (const double scale : {1.25, 1.5, 2.0}) {
        const Layout layout{Layout::wanted_window(scale), scale};
        CHECK(layout.scale == scale);
        CHECK(layout.picture.width == 2 * screen_size.x);
    }
}

TEST_CASE("a slider is found by the words of its name, however they are written") {
    const Dial dial{.section = "jump", .key = "release_gravity"};
    for (const char* query : {"", "jump release gravity", " Gravity  JUMP ", "jump.release_grav"})
        CHECK_MESSAGE(matches(dial, query), query);
    CHECK(!matches(dial, "jump speed"));
}

TEST_CASE_FIXTURE(Workbench, "the creature that was chosen is never swapped for another") {
    const Path level = assets.level("rooftops");
    edit(level, "\"parcel\"", "\"turret\"");
    Focus focus;
    focus.follow(CreatureId{});
    focus.keep_up_with(live().attempt);

    bool kept = false;
    SUBCASE("the same stage again") {
        screens.go(clear(screens::Play{"rooftops"}));
        kept = true;
    }
    SUBCASE("the next stage") {
        write_file(assets.level("foundry"), read(level));
        screens.go(clear(screens::Play{"foundry"}));
    }
    SUBCASE("an edit") {
        edit(level, "\"turret\"", "\"hunter\"");
    }
    focus.keep_up_with(live().attempt);
    REQUIRE(world().creatures.size() == 1);
    CHECK(focus.creature.has_value() == kept);
}

}  // namespace
}  // namespace pushdown::inspector::panels_test
