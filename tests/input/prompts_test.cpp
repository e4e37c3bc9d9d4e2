#include "input/desk.hpp"

using namespace pushdown;

namespace {

bool drawn(const Prompt& prompt) {
    static const std::string sheet =
        read_file(to_path(PUSHDOWN_SOURCE_DIR "/assets/sprites/glyphs.json"), 1U << 20U);
    return sheet.find('"' + prompt.glyph + '"') != std::string::npos;
}

}  // namespace

TEST_CASE("a key is named as the layout prints it, with the US name in reserve") {
    CHECK(prompt_for(Key::z, "W") == Prompt{"key", "W"});
    CHECK(prompt_for(Key::z, ";") == Prompt{"key", ";"});
    CHECK(prompt_for(Key::z, "я") == Prompt{"key", "я", "Z"});
    CHECK(prompt_for(Key::z, "") == Prompt{"key", "Z"});
    CHECK(prompt_for(key_at(SDL_SCANCODE_LSHIFT), "Left Shift").label == "L Shift");
}

TEST_CASE_FIXTURE(Desk, "keyboard prompts show the first binding and the fixed menu keys") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);  // which has a US layout
    REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    CHECK(devices.prompt(Button::jump) == Prompt{"key", "Space"});
    CHECK(devices.prompt(Menu::accept) == Prompt{"key", "Enter"});
    CHECK(devices.prompt(Menu::back) == Prompt{"key", "Esc"});
    CHECK(devices.prompt(Menu::pause) == Prompt{"key", "Esc"});
    CHECK(devices.prompts(Button::up, Device::keyboard) ==
          std::vector<Prompt>{{"key_up"}, {"key", "W"}});
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

TEST_CASE("every key has a glyph, and a short name if the glyph is a blank cap") {
    for (int place = 0; place < SDL_NUM_SCANCODES; ++place) {
        const Prompt prompt = prompt_for(static_cast<Key>(place));
        CAPTURE(place);
        CHECK(drawn(prompt));
        CHECK(prompt.label.empty() == (prompt.glyph != "key"));
        CHECK(prompt.label.size() < 10);
    }
}

TEST_CASE("every pad control has a glyph in every family") {
    for (const auto family : {PadFamily::xbox, PadFamily::playstation, PadFamily::nintendo})
        for (int control = 0; control <= static_cast<int>(PadControl::right_trigger); ++control)
            CHECK(drawn(prompt_for(static_cast<PadControl>(control), family)));
}

TEST_CASE("every touch control has a glyph") {
    for (const Button button : all_buttons) CHECK(drawn(touch_prompt(button)));
    for (const Menu press : {Menu::accept, Menu::back, Menu::pause})
        CHECK(drawn(touch_prompt(press)));
}
