#include "player.hpp"

namespace pushdown::screens {
namespace {

struct Clicker : Player {
    Uint32 mouse = 0;

    void with_mouse_or_finger() {
        SUBCASE("a mouse") {}
        SUBCASE("a finger") {
            mouse = SDL_TOUCH_MOUSEID;
        }
    }

    /// The last that is drawn of those that fit, once the screen has settled.
    Rect area(auto fits) {
        wait(30).picture();
        const auto& shown = game().menu.targets.shown;
        const auto found = std::find_if(shown.rbegin(), shown.rend(), fits);
        REQUIRE_MESSAGE(found != shown.rend(), "nothing to click on ", stack());
        return found->area;
    }

    static Point centre(Rect area) { return {area.x + area.width / 2, area.y + area.height / 2}; }

    Point row(std::size_t index, MenuPresses press = {Menu::accept}) {
        return centre(area([&](Target each) { return each.row == index && each.click == press; }));
    }

    Point hint(Menu press) {
        return centre(area([&](Target each) { return !each.row && each.click.has(press); }));
    }

    /// All within one tick.
    Clicker& drag(Point from, Point to) {
        send_motion(from.x, from.y, mouse);
        send_button(SDL_MOUSEBUTTONDOWN, from.x, from.y, mouse);
        send_motion(to.x, to.y, mouse);
        send_button(SDL_MOUSEBUTTONUP, to.x, to.y, mouse);
        wait(4);
        return *this;
    }

    Clicker& click(Point at) { return drag(at, at); }
    Clicker& click_row(std::size_t index) { return click(row(index)); }
    Clicker& click_hint(Menu press) { return click(hint(press)); }

    Clicker& finish_stage() {
        clear_stage();
        return click_row(0);
    }
};

}  // namespace

TEST_CASE_FIXTURE(Clicker, "a pointer alone enters every menu, and leaves it again") {
    with_mouse_or_finger();
    CHECK(click_row(1).stack() == "Title StageSelect");
    CHECK(click_row(1).stack() == "Title StageSelect");  // It is locked.
    CHECK(click_hint(Menu::back).click_row(2).stack() == "Title Dojo");
    CHECK(click_hint(Menu::pause).click_row(3).click_row(0).stack() == "Title Options Rebind");
    CHECK(click_row(0).game().devices.capturing() == all_buttons[0]);
    CHECK(!click_row(1).game().devices.capturing());
    CHECK(click_hint(Menu::back).click_hint(Menu::back).stack() == "Title");
    CHECK(click_row(1).click_row(0).stack() == "Play");
    CHECK(click({100, 100}).click_hint(Menu::pause).stack() == "Play Pause");
    CHECK(click_row(0).finish_stage().finish_stage().stack() == "ActBreak");
    CHECK(click_hint(Menu::back).finish_stage().finish_stage().stack() == "Ending");
    CHECK(click_hint(Menu::pause).stack() == "Totals");
    CHECK(click_hint(Menu::accept).stack() == "Title");
}

TEST_CASE_FIXTURE(Clicker, "Pause stays under a mouse that rests on it, and nowhere else") {
    const Point at = click_row(0).click({100, 100}).hint(Menu::pause);
    const auto offered_after_a_rest_at = [&](Point place) {
        send_motion(place.x, place.y);
        for (int second = 0; second < 4; ++second) wait(ticks_per_second).picture();
        return !game().menu.targets.shown.empty();
    };
    CHECK_FALSE(offered_after_a_rest_at({100, 100}));
    CHECK(offered_after_a_rest_at(at));
    CHECK(click(at).stack() == "Play Pause");
}

TEST_CASE_FIXTURE(Clicker, "the mouse lights the row that it is on, and then gives way to a key") {
    pick(3);
    const Point at = row(option::no_damage);
    const auto under_it = [&] { return picture().pixels[at.y * screen_size.x + at.x]; };
    const Pixel plain = under_it();
    send_motion(at.x, at.y);
    CHECK(wait().screen<Options>().cursor.at == option::no_damage);
    CHECK(under_it() != plain);
    CHECK(tap(Menu::up).wait(5).screen<Options>().cursor.at == option::speed);
}

TEST_CASE_FIXTURE(Clicker, "a click counts only if it ends where it began") {
    with_mouse_or_finger();
    CHECK(drag(row(0) + Point{0, 5}, row(1) - Point{0, 5}).stack() == "Title");
    CHECK(drag({-50, row(0).y}, row(0)).stack() == "Title");
    CHECK(drag(row(0), row(0) + Point{9, 2}).stack() == "Play");
}

TEST_CASE_FIXTURE(Clicker, "a screen that lies under another cannot be clicked") {
    const Point quit = row(4);
    click_row(3).wait(30).picture();
    CHECK(click(quit).stack() == "Title Options");
    send_button(SDL_MOUSEBUTTONDOWN, quit.x, quit.y, 0, SDL_BUTTON_RIGHT);
    CHECK(wait().stack() == "Title");
}

TEST_CASE_FIXTURE(Clicker, "switches and scales are clicked, and a volume is dragged") {
    with_mouse_or_finger();
    const Settings& settings = game().saves.settings;
    CHECK(click_row(3).click_row(option::no_damage).saved().settings.rules.damage == Damage::off);
    click(row(option::speed, {Menu::left}));
    CHECK(settings.speed == GameSpeed::slow);
    click(row(option::speed, {Menu::right}));
    CHECK(settings.speed == GameSpeed::full);
    CHECK(click_row(option::ghost).saved().settings.ghost == GhostChoice::par);
    CHECK(click(row(option::ghost, {Menu::right})).saved().settings.ghost == GhostChoice::off);
    CHECK(click(row(option::ghost, {Menu::left})).saved().settings.ghost == GhostChoice::par);

    const Point bars = row(option::music, {});
    CHECK(click(bars).saved().settings.music == Volume{5});
    CHECK(drag(bars, {-99, bars.y + row_height}).saved().settings.music == Volume{0});
    CHECK(drag(bars, {999, 0}).saved().settings.music == Volume{Volume::most});
    CHECK(settings.sound == Settings{}.sound);
}

TEST_CASE_FIXTURE(Clicker,
                  "a long list scrolls by a drag, its bar or the wheel, and picks nothing") {
    with_mouse_or_finger();
    add_stages(46);
    const Scroll& scroll = click_row(1).screen<StageSelect>().table.scroll;
    const Point start = row(4);
    REQUIRE(drag(start, start - Point{0, 3 * row_height}).stack() == "Title StageSelect");
    CHECK(scroll.first == 3);

    // Not by SDL's queue, where sdl2-compat loses the notch.
    game().devices.feed({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    wait();
    CHECK(scroll.first == 1);

    const Point bar =
        centre(area([](Target each) { return each.kind == Target::Kind::scroll_bar; }));
    drag(bar, bar + Point{0, 500});
    CHECK(scroll.end() == scroll.rows);
    drag(bar, bar - Point{0, 500});
    CHECK(click_row(4).level() == "extra0");
}

}  // namespace pushdown::screens
