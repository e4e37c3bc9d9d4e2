#include "input/desk.hpp"

using namespace pushdown;

TEST_CASE_FIXTURE(Desk, "the default keys serve a hand on the arrows and a hand on WASD") {
    const auto works = [&](Button button, SDL_Scancode first, SDL_Scancode second) {
        for (const SDL_Scancode place : {first, second}) {
            tap(key_at(place));
            CHECK(tick().buttons == Buttons{button});
            tick();
        }
    };
    works(Button::left, SDL_SCANCODE_LEFT, SDL_SCANCODE_A);
    works(Button::right, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D);
    works(Button::up, SDL_SCANCODE_UP, SDL_SCANCODE_W);
    works(Button::down, SDL_SCANCODE_DOWN, SDL_SCANCODE_S);
    works(Button::jump, SDL_SCANCODE_SPACE, SDL_SCANCODE_Z);
    works(Button::shoot, SDL_SCANCODE_X, SDL_SCANCODE_J);
    works(Button::dash, SDL_SCANCODE_C, SDL_SCANCODE_L);
    works(Button::slash, SDL_SCANCODE_V, SDL_SCANCODE_K);
}

TEST_CASE_FIXTURE(Desk, "every button fires from each of its default keys") {
    for (const Button button : all_buttons) {
        for (const Key key : bindings.keys[button]) {
            tap(key);
            CHECK(tick().buttons == Buttons{button});
            tick();
        }
    }
}

TEST_CASE("the named keys are SDL's") {
    for (const auto& [key, place] : {std::pair{Key::z, SDL_SCANCODE_Z},
                                     {Key::zero, SDL_SCANCODE_0},
                                     {Key::backslash, SDL_SCANCODE_BACKSLASH},
                                     {Key::f12, SDL_SCANCODE_F12},
                                     {Key::up, SDL_SCANCODE_UP},
                                     {Key::left_alt, SDL_SCANCODE_LALT},
                                     {Key::right_alt, SDL_SCANCODE_RALT}})
        CHECK(key == key_at(place));  // Each is the last of a run.
}

TEST_CASE_FIXTURE(Desk, "a button with no key says so, and takes the one that it is given") {
    bindings.keys[Button::slash].clear();
    CHECK(devices.prompt(Button::slash) == Prompt{"key", "Not set"});
    devices.capture(Button::slash);
    tap(Key::j);
    tick();
    CHECK(bindings.keys[Button::slash] == std::vector{Key::j});
    CHECK(bindings.keys[Button::shoot] == std::vector{Key::x});
}

TEST_CASE_FIXTURE(Desk, "a key is down from the first tick after its press until its release") {
    press(Key::space);
    CHECK(watch(Button::jump, 3) == "###");
    release(Key::space);
    CHECK(watch(Button::jump, 2) == "..");
}

TEST_CASE_FIXTURE(Desk, "taps shorter than a tick each give a press") {
    tap(Key::space);
    CHECK(watch(Button::jump, 3) == "#..");
    tap(Key::space);
    tap(Key::space);
    CHECK(watch(Button::jump, 5) == "#.#..");
}

TEST_CASE_FIXTURE(Desk, "letting go and pressing again within a tick is a new press") {
    press(Key::space);
    tick();
    release(Key::space);
    press(Key::space);
    CHECK(watch(Button::jump, 4) == ".###");
}

TEST_CASE_FIXTURE(Desk, "mashing during a stall does not play on for long") {
    for (int taps = 0; taps < 100; ++taps) tap(Key::space);
    CHECK(watch(Button::jump, 16) == "#.#.#.#.........");
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "key repeat is never a press") {
    repeat(Key::space);
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "two keys for one action are one button") {
    press(Key::space);
    tick();
    press(Key::z);
    release(Key::space);
    CHECK(watch(Button::jump, 2) == "##");
    release(Key::z);
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "losing focus interrupts once and lets go of everything") {
    press(Key::right);
    tick();
    tap(Key::space);
    lose_focus();
    const Input input = tick();
    CHECK(input.interrupted);
    CHECK(input.buttons == Buttons{});
    CHECK_FALSE(tick().interrupted);
}

TEST_CASE_FIXTURE(Desk, "the press that closes a menu is not a jump") {
    press(Key::space);
    CHECK(tick().menu == MenuPresses{Menu::accept});
    devices.change_screen({Button::jump}, {Menu::accept});
    repeat(Key::space);
    CHECK(quiet());
    release(Key::space);
    press(Key::space);
    CHECK(watch(Button::jump, 2) == "##");
}

TEST_CASE_FIXTURE(Desk,
                  "a direction held through a change of screen moves the hero, not the menu") {
    press(Key::right);
    press(Key::down);
    press(Key::space);
    tick();
    devices.change_screen({}, {});
    const Input input = tick();
    CHECK(input.buttons == Buttons{Button::right});
    CHECK_FALSE(input.menu.any());
    release(Key::right);
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "quick menu presses arrive in order") {
    for (const Key key : {Key::down, Key::s, Key::enter, Key::x, Key::escape}) tap(key);
    CHECK(tick().menu == MenuPresses{Menu::down});
    CHECK(tick().menu == MenuPresses{Menu::down});
    CHECK(tick().menu == MenuPresses{Menu::accept});
    CHECK(tick().menu == MenuPresses{Menu::back});
    CHECK(tick().menu == MenuPresses{Menu::back, Menu::pause});
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "a held direction repeats in menus after a pause, and nothing else does") {
    press(Key::down);
    CHECK(count(Menu::down, 20) == 1);
    CHECK(count(Menu::down, 60) == 10);
    release(Key::down);
    CHECK(count(Menu::down, 60) == 0);
    press(Key::enter);
    CHECK(count(Menu::accept, 120) == 1);
}

TEST_CASE_FIXTURE(Desk, "Alt with Enter is left to the window") {
    press(Key::enter, KMOD_LALT);
    CHECK(quiet());
}

TEST_CASE_FIXTURE(Desk, "a captured key becomes the first binding, and does nothing on the way") {
    const Key spare = key_at(SDL_SCANCODE_KP_5);
    devices.capture(Button::jump);
    press(spare);
    CHECK(quiet());
    CHECK_FALSE(devices.capturing());
    CHECK(bindings.keys[Button::jump] == std::vector{spare, Key::space});
    release(spare);
    press(spare);
    CHECK(tick().buttons == Buttons{Button::jump});
}

TEST_CASE_FIXTURE(Desk, "capturing a key that is taken swaps the two") {
    devices.capture(Button::jump);
    tap(Key::j);
    tick();
    CHECK(bindings.keys[Button::jump] == std::vector{Key::j, Key::z});
    CHECK(bindings.keys[Button::shoot] == std::vector{Key::x, Key::space});
}

TEST_CASE_FIXTURE(Desk, "reserved keys are never captured, and Esc or losing focus cancels") {
    devices.capture(Button::jump);
    tap(key_at(SDL_SCANCODE_F1));
    tap(key_at(SDL_SCANCODE_F12));
    tap(key_at(SDL_SCANCODE_UNKNOWN));
    press(Key::enter, KMOD_RALT);
    tick();
    CHECK(devices.capturing() == Button::jump);
    CHECK(devices.refused());
    SUBCASE("Esc") {
        tap(Key::escape);
    }
    SUBCASE("focus") {
        lose_focus();
    }
    CHECK(quiet());
    CHECK_FALSE(devices.capturing());
    CHECK(bindings == Bindings{});
}

TEST_CASE_FIXTURE(Desk, "the fixed menu keys win over any binding") {
    bindings.keys.bind(Button::shoot, Key::enter);
    bindings.keys.bind(Button::jump, Key::up);
    tap(Key::enter);
    const Input input = tick();
    CHECK(input.menu == MenuPresses{Menu::accept});
    CHECK(input.buttons == Buttons{Button::shoot});
    tap(Key::up);
    CHECK(tick().menu == MenuPresses{Menu::up});
}

TEST_CASE_FIXTURE(Desk, "a key that is unbound while held does not stick") {
    bindings.keys.bind(Button::jump, Key::enter);
    press(Key::enter);
    tick();
    bindings = {};
    release(Key::enter);
    CHECK(quiet());
}
