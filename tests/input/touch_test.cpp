#include "input/desk.hpp"

namespace pushdown::touch_test {
namespace {

using platform::Touch;

void put_on(std::optional<Button> button) {
    Touch{Touch::Deed::press, button}.post();
}

void lift_from(std::optional<Button> button) {
    Touch{Touch::Deed::release, button}.post();
}

}  // namespace

TEST_CASE_FIXTURE(Desk, "the shortest tap on a touch control has a tick, and so has the next") {
    for (int tap = 0; tap < 2; ++tap) {
        put_on(Button::down);
        lift_from(Button::down);
    }
    CHECK(watch(Button::down, 5) == "#.#..");
}

TEST_CASE_FIXTURE(Desk, "each touch control is its button, however the keys are bound") {
    bindings.keys.bind(Button::jump, Key::x);
    bindings.keys.bind(Button::left, Key::right);
    for (const Button button : all_buttons) {
        put_on(button);
        CHECK(tick().buttons == Buttons{button});
        lift_from(button);
    }
}

TEST_CASE_FIXTURE(Desk, "touch controls work the menus, and Pause is no button of the game's") {
    put_on(Button::jump);
    CHECK(tick().menu == MenuPresses{Menu::accept});
    lift_from(Button::jump);
    put_on(std::nullopt);
    const Input input = tick();
    CHECK(input.menu == MenuPresses{Menu::pause});
    CHECK(input.buttons == Buttons{});
}

TEST_CASE_FIXTURE(Desk, "a lost focus lets go of the touch controls") {
    put_on(Button::right);
    put_on(Button::shoot);
    CHECK(tick().buttons == Buttons{Button::right, Button::shoot});
    lose_focus();
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "a touch control cancels a capture, and binds nothing") {
    devices.capture(Button::shoot);
    put_on(Button::jump);
    CHECK(quiet());
    CHECK_FALSE(devices.capturing());
    CHECK(bindings == Bindings{});
}

TEST_CASE_FIXTURE(Desk, "prompts show the touch controls from a touch until a key") {
    Touch{}.post();
    CHECK(quiet());
    CHECK(devices.prompt(Button::jump) == Prompt{"touch_gold", "Jump", "jump"});
    CHECK(devices.prompt(Button::shoot).glyph == "touch_red");
    CHECK(devices.prompt(Button::down) == Prompt{"touch_down"});
    CHECK(devices.prompt(Menu::back) == Prompt{"touch_back"});

    put_on(Button::right);
    tap(Key::z);
    lift_from(Button::right);
    tick();
    CHECK(devices.prompt(Button::down) == Prompt{"key_down"});
}

}  // namespace pushdown::touch_test
