#include "input/desk.hpp"
#include "support/temp_folder.hpp"
#include "support/virtual_pad.hpp"

using namespace pushdown;
using namespace std::chrono_literals;

namespace {

struct PadDesk : Desk {
    PadDesk() { tick(); }

    VirtualPad pad;

    /// What the stick holds when pushed there from rest.
    Input lean_from_rest(double degrees, double push = 1) {
        pad.lean(0, 0);
        tick();
        pad.lean(degrees, push);
        return tick();
    }
};

std::string guid_of(PadModel model) {
    const Desk desk;
    return VirtualPad{model}.guid();
}

/// What the pad's first physical button does.
Buttons first_button(Desk& desk, PadModel model) {
    VirtualPad pad{model};
    desk.tick();
    pad.press(PadControl::south);
    return desk.tick().buttons;
}

}  // namespace

TEST_CASE_FIXTURE(PadDesk, "a pad plugged in late plays and works the menus") {
    const auto means = [&](PadControl control, Buttons buttons, Menu press) {
        pad.tap(control);
        const Input input = tick();
        CHECK(input.buttons == buttons);
        CHECK(input.menu == MenuPresses{press});
    };
    means(PadControl::dpad_left, {Button::left}, Menu::left);
    means(PadControl::dpad_right, {Button::right}, Menu::right);
    means(PadControl::dpad_up, {Button::up}, Menu::up);
    means(PadControl::dpad_down, {Button::down}, Menu::down);
    means(PadControl::south, {Button::jump}, Menu::accept);
    means(PadControl::west, {Button::shoot}, Menu::back);
    means(PadControl::east, {Button::dash}, Menu::back);
    means(PadControl::start, {}, Menu::pause);
}

TEST_CASE_FIXTURE(PadDesk,
                  "the right trigger dashes and the top button slashes, but not in menus") {
    for (const auto& [control, button] :
         {std::pair{PadControl::right_trigger, Button::dash}, {PadControl::north, Button::slash}}) {
        pad.tap(control);
        const Input input = tick();
        CHECK(input.buttons == Buttons{button});
        CHECK_FALSE(input.menu.any());
    }
}

TEST_CASE_FIXTURE(PadDesk, "a pad that was there before the start plays") {
    Desk later;
    pad.press(PadControl::south);
    CHECK(later.tick().buttons == Buttons{Button::jump});
}

TEST_CASE_FIXTURE(Desk, "a pad pulled out mid-jump interrupts, and works when plugged in again") {
    for (int round = 0; round < 2; ++round) {
        {
            VirtualPad pad;
            tick();
            pad.press(PadControl::south);
            pad.lean(0);
            CHECK(tick().buttons == Buttons{Button::jump, Button::right});
        }
        const Input input = tick();
        CHECK(input.interrupted);
        CHECK(input.buttons == Buttons{});
        CHECK(devices.last_used() == Device::keyboard);
        CHECK_FALSE(tick().interrupted);
    }
}

TEST_CASE_FIXTURE(PadDesk, "a second pad plays too, and its leaving does not stop the first") {
    {
        VirtualPad second{playstation_pad};
        tick();
        second.press(PadControl::west);
        pad.press(PadControl::south);
        CHECK(tick().buttons == Buttons{Button::jump, Button::shoot});
    }
    const Input input = tick();
    CHECK_FALSE(input.interrupted);
    CHECK(input.buttons == Buttons{Button::jump});
}

TEST_CASE_FIXTURE(PadDesk, "losing the focus lets go of nothing on a pad") {
    pad.press(PadControl::west);
    tick();
    lose_focus();
    CHECK(watch(Button::shoot, 2) == "##");
}

TEST_CASE_FIXTURE(PadDesk, "a drifting stick moves neither hero nor menu, nor takes the prompts") {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        pad.lean(degrees, 0.3);
        CHECK(quiet());
    }
    CHECK(devices.last_used() == Device::keyboard);
}

TEST_CASE_FIXTURE(PadDesk, "a stick a little below horizontal only runs, and a diagonal dives") {
    for (int sag = 0; sag <= 30; sag += 5) {
        CHECK(lean_from_rest(sag).buttons == Buttons{Button::right});
        CHECK(lean_from_rest(180 - sag).buttons == Buttons{Button::left});
    }
    CHECK(lean_from_rest(45).buttons == Buttons{Button::right, Button::down});
    CHECK(lean_from_rest(135, 0.8).buttons == Buttons{Button::left, Button::down});
    CHECK(lean_from_rest(75).buttons == Buttons{Button::down});
    CHECK(lean_from_rest(-45).buttons == Buttons{Button::right, Button::up});
}

TEST_CASE_FIXTURE(PadDesk, "letting go of a sagging stick does not pass through down") {
    lean_from_rest(34);
    pad.lean(0, 0);
    CHECK(quiet());
}

TEST_CASE_FIXTURE(PadDesk, "a flick of the stick shorter than a tick is not lost") {
    pad.lean(90);
    pad.lean(0, 0);
    CHECK(watch(Button::down, 2) == "#.");
}

TEST_CASE_FIXTURE(PadDesk, "a trembling thumb crosses each threshold once") {
    const auto presses = [&](Button button, auto&& move) {
        lean_from_rest(0, 0);
        std::string seen = ".";
        for (int step = 0; step <= 100; ++step) {
            move((step + (step % 2 == 0 ? 0 : -5)) / 100.0);
            seen += watch(button, 1);
        }
        int count = 0;
        for (auto at = seen.find(".#"); at != std::string::npos; at = seen.find(".#", at + 1))
            ++count;
        return count;
    };
    CHECK(presses(Button::right, [&](double part) { pad.lean(0, part); }) == 1);
    CHECK(presses(Button::down, [&](double part) { pad.lean(90, part); }) == 1);
    CHECK(presses(Button::down, [&](double part) { pad.lean(90 * part); }) == 1);
    CHECK(presses(Button::right, [&](double part) { pad.lean(90 - 90 * part); }) == 1);
    bindings.pad.bind(Button::shoot, PadControl::right_trigger);
    CHECK(presses(Button::shoot, [&](double part) {
              pad.pull(PadControl::right_trigger, std::max(part, 0.0));
          }) == 1);
}

TEST_CASE_FIXTURE(PadDesk, "in a menu a slanting stick moves one way only") {
    CHECK(lean_from_rest(55).menu == MenuPresses{Menu::down});
    CHECK(count(Menu::right, 60) == 0);
    CHECK(count(Menu::down, 60) == 10);
}

TEST_CASE_FIXTURE(PadDesk, "an ignored stick stays ignored until it is let go") {
    lean_from_rest(90);
    devices.change_screen({}, {});
    pad.lean(88, 0.9);
    CHECK(quiet());
    CHECK(lean_from_rest(90).buttons == Buttons{Button::down});
}

TEST_CASE_FIXTURE(PadDesk, "a trigger can be captured, the stick cannot, and Start cancels") {
    devices.capture(Button::shoot);
    pad.lean(0);
    tick();
    pad.tap(PadControl::left_trigger);
    CHECK(quiet());
    pad.tap(PadControl::left_trigger);
    CHECK(tick().buttons == Buttons{Button::shoot});
    CHECK(devices.prompt(Button::shoot) == Prompt{"xbox_left_trigger"});

    const Bindings before = bindings;
    devices.capture(Button::jump);
    pad.tap(PadControl::start);
    CHECK(quiet());
    CHECK_FALSE(devices.capturing());
    CHECK(bindings == before);
}

TEST_CASE_FIXTURE(PadDesk, "swapping jump and shoot on a pad leaves the bottom button accepting") {
    devices.capture(Button::jump);
    pad.tap(PadControl::west);
    pad.tap(PadControl::south);
    const Input input = tick();
    CHECK(input.buttons == Buttons{Button::shoot});
    CHECK(input.menu == MenuPresses{Menu::accept});
}

TEST_CASE_FIXTURE(PadDesk, "prompts follow the device last used") {
    VirtualPad sony{playstation_pad};
    VirtualPad nintendo{nintendo_pad};
    tick();
    const auto after_using = [&](VirtualPad& used) {
        used.tap(PadControl::north);
        tick();
        return devices.prompt(Button::jump).glyph;
    };
    CHECK(after_using(pad) == "xbox_south");
    CHECK(after_using(sony) == "playstation_south");
    CHECK(after_using(nintendo) == "nintendo_south");
    CHECK(devices.prompt(Menu::back) == Prompt{"nintendo_east"});
    CHECK(devices.prompt(Menu::pause) == Prompt{"nintendo_start"});
    tap(Key::a);
    tick();
    CHECK(devices.prompt(Button::left) == Prompt{"key_left"});
    CHECK(devices.prompts(Button::shoot, Device::pad) == std::vector{Prompt{"nintendo_west"}});
}

TEST_CASE_FIXTURE(PadDesk, "only the pad in use rumbles") {
    const VirtualPad idle;
    pad.tap(PadControl::south);
    tick();
    SUBCASE("while it is in use") {
        devices.rumble(0.5, 100ms);
        CHECK(pad.rumble() == doctest::Approx(0.5).epsilon(0.001));
    }
    SUBCASE("and not once the player is on the keyboard") {
        tap(Key::space);
        tick();
        devices.rumble(0.5, 100ms);
        CHECK(pad.rumble() == 0);
    }
    CHECK(idle.rumble() == 0);
}

TEST_CASE("the player's own mappings are used") {
    const std::string mapping = guid_of(xbox_pad) + ",Odd pad,x:b0,a:b1,";
    SUBCASE("from the preference folder") {
        const TempFolder folder;
        folder.write("gamecontrollerdb.txt",
                     "# Mine\r\n" + mapping + "platform:" + SDL_GetPlatform() + ",\r\n");
        Desk desk{folder.path()};
        CHECK(first_button(desk, xbox_pad) == Buttons{Button::shoot});
    }
    SUBCASE("from SDL's environment variable") {
        SDL_setenv("SDL_GAMECONTROLLERCONFIG", mapping.c_str(), 1);
        Desk desk;
        SDL_setenv("SDL_GAMECONTROLLERCONFIG", "", 1);
        CHECK(first_button(desk, xbox_pad) == Buttons{Button::shoot});
    }
}

TEST_CASE("a Nintendo pad jumps with its bottom button, though that one is labelled B") {
    // SDL describes such pads twice, by place and by label, and a hint picks between the two.
    const std::string start = guid_of(nintendo_pad) + ",Pro,platform:" + SDL_GetPlatform();
    const TempFolder folder;
    folder.write("gamecontrollerdb.txt",
                 start + ",a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n" + start +
                     ",a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n");
    Desk desk{folder.path()};
    CHECK(first_button(desk, nintendo_pad) == Buttons{Button::jump});
}
