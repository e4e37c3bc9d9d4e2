#include "player.hpp"

namespace pushdown::screens::dojo_test {
namespace {

struct Visitor : Player {
    Visitor() { pick(2).wait(ticks_per_second); }

    std::string commentary() { return screens->machine().find<Dojo>()->commentary(); }

    /// Pixels of a colour in the chart.
    int charted(Pixel pixel) {
        const Image& image = picture();
        int count = 0;
        for (int y = 30; y < 66; ++y)
            for (int x = 92; x < 372; ++x)
                count += image.pixels[y * image.width + x] == pixel ? 1 : 0;
        return count;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Visitor, "none of the game's buttons leaves the dojo, alone or together") {
    const Bindings& bindings = game().saves.settings.bindings;
    for (const Button held : all_buttons) {
        for (const Button tapped : all_buttons) {
            send_key(SDL_KEYDOWN, bindings.keys[held].front());
            tap(bindings.keys[tapped].front()).release(held).wait(3);
            REQUIRE(stack() == "Title Dojo");
        }
    }
    CHECK(tap(Menu::pause).stack() == "Title");
}

TEST_CASE_FIXTURE(Visitor, "the dojo shows its chart, and each mistake as an arrow that it lacks") {
    CHECK(commentary().starts_with("Flags is wrong on purpose"));
    CHECK(charted(colour::silver) > 300);
    CHECK(charted(colour::gold) > 100);
    CHECK(charted(colour::red) == 0);

    hold(Button::down).hold(Button::jump).release(Button::jump).wait(ticks_per_second);
    CHECK(commentary().starts_with("Flags jumped out of a duck:"));
    CHECK(charted(colour::red) > 100);

    wait(5 * ticks_per_second);
    CHECK(charted(colour::red) == 0);
    hold(Button::jump);
    CHECK(commentary().starts_with("Flags jumped out of a duck (x2)"));
}

}  // namespace pushdown::screens::dojo_test
