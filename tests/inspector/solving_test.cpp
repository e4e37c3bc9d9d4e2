#include "inspector/solving.hpp"

#include "workbench.hpp"

namespace pushdown::inspector::solving_test {
namespace {

struct Bench : Workbench {
    void finish() {
        REQUIRE(workshop.solving() != nullptr);
        while (!workshop.solving()->over()) workshop.pass({});
    }

    bool plays_to_the_end() {
        for (int tick = 0; tick < 600 && !world().cleared; ++tick) screens.tick();
        return world().cleared;
    }
};

TEST_CASE_FIXTURE(
    Bench, "Solve pauses, and then plays from the present moment to the end, for no credit") {
    hold(SDL_SCANCODE_SPACE, 5);
    const WorldHash before = hash(world());
    workshop.switch_solving();
    CHECK(workshop.paused());
    finish();
    CHECK(hash(world()) == before);
    CHECK(plays_to_the_end());
    CHECK(screens.game.saves.progress == Progress{});
}

TEST_CASE_FIXTURE(Bench, "a change to the tuning or the level makes Solve look again") {
    workshop.switch_solving();
    finish();
    SUBCASE("tuning") {
        edit(assets.tuning_file(), "[run]  # On the ground.\nspeed = ", "[run]\nspeed = 2 # ");
    }
    SUBCASE("level") {
        edit(assets.level("rooftops"), R"(type="exit" x="120")", R"(type="exit" x="30")");
    }
    CHECK(workshop.paused());
    finish();
    CHECK(plays_to_the_end());
}

TEST_CASE_FIXTURE(Bench,
                  "Solve is given up when the moment moves on, and when it is pressed again") {
    workshop.switch_solving();
    workshop.switch_solving();
    CHECK(workshop.solving() == nullptr);
    workshop.switch_solving();
    workshop.set_paused(false);
    wait(1);
    workshop.pass({});
    CHECK(workshop.solving() == nullptr);
}

}  // namespace
}  // namespace pushdown::inspector::solving_test
