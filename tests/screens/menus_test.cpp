#include "player.hpp"

namespace pushdown::screens {

TEST_CASE_FIXTURE(Player, "tapping jump at the exit does not skip the results") {
    pick().hold(Button::right).until([&] { return world().cleared; });
    for (int taps = 0; taps < 20; ++taps) tap(Key::space).wait(ticks_per_second / 4);
    CHECK(stack() == "Results");
    CHECK(wait(ticks_per_second).tap(Key::space).stack() == "Play");
}

TEST_CASE_FIXTURE(Player, "the results have all shown by the time that their menu answers") {
    const auto figures = [&] {
        const auto& pixels = picture().pixels;
        return std::vector(pixels.begin(), pixels.begin() + std::ptrdiff_t{115} * screen_size.x);
    };
    pick().hold(Button::right).until([&] { return stack() == "Results"; });
    until([&] { return screens->machine().find<Results>()->open(screens->machine().age()); });
    const auto at_first = figures();
    wait(5 * ticks_per_second);
    CHECK(figures() == at_first);
}

TEST_CASE_FIXTURE(Player, "the game speed stops at either end") {
    const GameSpeed& speed = game().saves.settings.speed;
    pick(3).tap(Menu::down, option::speed).tap(Menu::right).pick();
    CHECK(speed == GameSpeed::full);
    tap(Menu::left, static_cast<int>(all_speeds.size()));
    CHECK(speed == GameSpeed::slowest);
}

TEST_CASE_FIXTURE(Player, "a reserved key at the request for one is named, and another is taken") {
    pick(3).pick(option::controls).pick().wait(ticks_per_second).tap(Key::f1);
    CHECK(game().devices.refused() == Prompt{"key", "F1"});
    CHECK(tap(Key::j).saved().settings.bindings.keys[Button::left].front() == Key::j);
    CHECK(!pick().game().devices.refused());
}

TEST_CASE_FIXTURE(Player, "the controls have a row for every button, and then one that resets") {
    const Layout<Key>& keys = game().saves.settings.bindings.keys;
    pick(3).pick(option::controls);
    for (const Button button : all_buttons) {
        pick().tap(Key::tab).tap(Menu::down).picture();
        CHECK(keys.button_of(Key::tab) == button);
    }
    pick();
    CHECK(keys == default_keys());
}

TEST_CASE_FIXTURE(Player, "a notice leaves a menu's key hints in view") {
    pick().tap(Menu::pause).wait(ticks_per_second);
    const Image plain = picture();
    game().notices.waiting.emplace_back(
        "A notice that is long enough to need a second line, as most are.");
    const Image& noticed = picture();
    CHECK(noticed.pixels != plain.pixels);
    const std::ptrdiff_t hints = std::ptrdiff_t{17} * screen_size.x;
    CHECK(std::equal(plain.pixels.end() - hints, plain.pixels.end(), noticed.pixels.end() - hints));
}

}  // namespace pushdown::screens
