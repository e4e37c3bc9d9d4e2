#include "player.hpp"

namespace pushdown::screens::touch_test {
namespace {

using platform::Touch;
using enum Button;

/// Can press only what is shown.
struct Toucher : Player {
    Toucher() { Touch{}.post(); }

    TouchControls shown() {
        wait(30).picture();
        const auto controls = screens->touch_controls();
        REQUIRE(controls);
        return controls.value_or(TouchControls{});
    }

    Toucher& touch(std::optional<Button> button) {
        const TouchControls controls = shown();
        REQUIRE_MESSAGE((button ? controls.buttons.has(*button) : controls.pause), stack());
        Touch{Touch::Deed::press, button}.post();
        Touch{Touch::Deed::release, button}.post();
        wait();
        return *this;
    }
};

constexpr auto menu = TouchControls::Use::menu;
constexpr auto play = TouchControls::Use::play;

}  // namespace

TEST_CASE_FIXTURE(Toucher, "each screen shows just the touch controls that work it") {
    CHECK(shown() == TouchControls{menu, {up, down, jump}});
    CHECK(touch(down).touch(jump).shown() == TouchControls{menu, {up, down, jump, shoot}});
    CHECK(stack() == "Title StageSelect");
    CHECK(touch(shoot).touch(down).touch(jump).shown() == TouchControls{play, {jump, down}, true});
    CHECK(stack() == "Title Dojo");
    touch(std::nullopt).touch(down).touch(jump);
    CHECK(stack() == "Title Options");
    CHECK(shown() == TouchControls{menu, {left, right, up, down, jump, shoot}});
}

TEST_CASE_FIXTURE(Toucher, "a touch button appears with its ability") {
    const Buttons at_first = touch(jump).shown().buttons;
    const Buttons always{left, right, up, down, jump, shoot};
    CHECK((at_first & (always | Buttons{dash, slash})) == always);
    game().attempts.live->switch_on(Abilities::parse("dash"));
    CHECK(shown() == TouchControls{play, at_first | Buttons{dash}, true});
    CHECK(usable_with(Abilities::parse("all")) == Buttons::from_bits(~0U));
}

TEST_CASE_FIXTURE(Toucher, "a replay shows only Pause") {
    game().attempts.start_demo();
    go(clear(Play{level(), game().attempts.live->replay}));
    CHECK(shown() == TouchControls{play, {}, true});
}

TEST_CASE_FIXTURE(Toucher, "the touch controls do not blink while a menu drops in") {
    touch(down).touch(down).touch(down).touch(jump).picture();
    CHECK(stack() == "Title Options");
    CHECK(screens->touch_controls() == TouchControls{menu, {up, down, jump}});
}

TEST_CASE_FIXTURE(Toucher, "the touch controls go at a key or a pad, and come back at a touch") {
    tap(Key::down);
    CHECK_FALSE(screens->touch_controls());
    Touch{}.post();
    CHECK(shown().buttons.has(jump));
    pad.emplace();
    wait().tap(Menu::down);
    CHECK_FALSE(screens->touch_controls());
}

}  // namespace pushdown::screens::touch_test
