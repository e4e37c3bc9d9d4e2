#include "inspector/bookmark.hpp"
#include "workbench.hpp"

namespace pushdown::inspector::bookmark_test {
namespace {

TEST_CASE_FIXTURE(Workbench, "a bookmark brings back the moment, its future and the sliders") {
    const auto turn = [&] {
        Tuning tuning = workshop.tuning();
        const Dial gravity = dials(tuning).at(*dial_named("air.gravity"));
        gravity.set(gravity.get() * 0.7);
        workshop.retune(tuning);
    };
    turn();
    hold(SDL_SCANCODE_SPACE, 10);
    turn();
    hold(SDL_SCANCODE_X, 210);
    workshop.seek({15});
    turn();
    write_bookmark(folder / "mark.txt", workshop, {{-5, 6, 700, 800}, true, {CreatureId{3}}});

    screens::Screens again{assets, folder.path()};
    Workshop resumed{again, folder.path()};
    const Desk desk = resume_bookmark(folder / "mark.txt", resumed);
    CHECK(hash(again.game.attempts.live->attempt.world()) == hash(world()));
    CHECK(again.game.attempts.live->attempt.last() == Ticks{220});
    CHECK(resumed.paused());
    CHECK(resumed.tuning() == workshop.tuning());
    CHECK(desk.window == Rect{-5, 6, 700, 800});
    CHECK(desk.focus.creature == CreatureId{3});
    CHECK(desk.open);
}

TEST_CASE_FIXTURE(Workbench, "a bookmark replaces or removes only a bookmark") {
    const Path mark = folder / "mark.txt";
    const Path run = folder.write("run.txt", format_script(live().attempt.recording()));
    const std::string text = read(run);
    std::filesystem::copy(PUSHDOWN_SOURCE_DIR "/tests/support/version_1/bookmark.txt", mark);
    resume_bookmark(mark, workshop);
    CHECK(world().tick == Ticks{174});

    SUBCASE("in a stage") {}
    SUBCASE("in a menu") {
        screens.go(clear(screens::Title{}));
    }
    CHECK_THROWS_AS(write_bookmark(run, workshop, {}), FileError);
    CHECK(read(run) == text);
    write_bookmark(mark, workshop, {});
    CHECK(exists(mark) == (workshop.in_play() != nullptr));
}

TEST_CASE_FIXTURE(Workbench, "a replay earns nothing by way of a bookmark") {
    screens.go(clear(screens::Play{"rooftops", Replay{parse_script("3 right", ""), ""}}));
    wait(3);
    write_bookmark(folder / "mark.txt", workshop, {});
    resume_bookmark(folder / "mark.txt", workshop);
    workshop.set_paused(false);
    hold(SDL_SCANCODE_RIGHT, 600);
    CHECK(world().cleared);
    CHECK(!screens.game.saves.progress.of("rooftops").cleared);
}

}  // namespace
}  // namespace pushdown::inspector::bookmark_test
