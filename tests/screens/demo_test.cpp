#include "player.hpp"

namespace pushdown::screens::demo_test {
namespace {

/// The title, with a recording that waits, and then runs right to the exit.
struct Watcher : Player {
    Path file = files.assets.level("rooftops");

    Watcher() {
        std::vector<Buttons> buttons(400);
        buttons.resize(1000, {Button::right});
        write_file(files.assets.attract(),
                   format_script(recording_of("rooftops", load_map(files.assets, "rooftops").level,
                                              files.assets.tuning(), buttons)));
    }

    void edit(std::string_view before, std::string_view after) const {
        std::string text = read_file(file, 1 << 20);
        write_file(file, text.replace(text.find(before), before.size(), after));
    }

    const Script& shown() { return game().attempts.live->replay->script(); }
};

TEST_CASE_FIXTURE(Watcher, "the title keeps a recording that still goes well after an edit") {
    edit(R"(type="start" x="56")", R"(type="start" x="60")");
    restart();
    CHECK(shown() == read_script(files.assets.attract()));
}

TEST_CASE_FIXTURE(Watcher,
                  "the title never shows a run that an edit has spoilt, and finds a new one") {
    edit(R"(type="exit" x="120")", R"(type="exit" x="30")");
    edit("2,0,0,0,0,0,0,0,", "0,0,0,0,0,0,2,2,");
    restart();
    const auto goes_left = [&] {
        return std::ranges::count(shown().buttons, Buttons{Button::left}) > 0;
    };
    for (int tick = 0; tick < 3000 && !goes_left(); ++tick) {
        screens->tick();
        REQUIRE(world().score.hits_taken == 0);
    }
    CHECK(goes_left());
}

TEST_CASE_FIXTURE(Watcher, "an edit while the title plays starts its run again") {
    restart();
    wait(100);
    edit("2,0,0,0,0,0,0,0,", "0,0,0,0,0,0,2,2,");
    game().attempts.live->attempt.replace_level(load_map(files.assets, "rooftops").level);
    CHECK(wait().world().tick == Ticks{1});
}

}  // namespace
}  // namespace pushdown::screens::demo_test
