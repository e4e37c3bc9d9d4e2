#include "dojo/dojo.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include "game/charts.hpp"

namespace pushdown::dojo::dojo_test {
namespace {

constexpr Buttons none;
constexpr Buttons down{Button::down};
constexpr Buttons jump{Button::jump};

Dojo after(std::initializer_list<Buttons> script) {
    Dojo dojo;
    for (const Buttons buttons : script) dojo.step(buttons);
    return dojo;
}

const Pupil& flags(const Dojo& dojo) {
    return dojo.pupils().front();
}

const Figure& sound_figure(const Dojo& dojo) {
    return dojo.pupils().back().figure;
}

bool in_chart(const Stray& stray) {
    const fsm::Edge edge{fsm::Op::change, state_of(stray.from), state_of(stray.to)};
    return std::ranges::count(fsm::chart_of<Chart>().edges, edge) > 0;
}

double jump_height(Buttons then) {
    Dojo dojo = after({jump});
    double height = 0;
    for (; sound_figure(dojo).pose() == Pose::jump; dojo.step(then))
        height = std::max(height, -sound_figure(dojo).position().y);
    return height;
}

TEST_CASE("a held jump is about 50 px high, and a tapped one under half of that") {
    CHECK(jump_height(jump) == doctest::Approx(50).epsilon(0.15));
    CHECK(jump_height(none) < jump_height(jump) / 2);
}

TEST_CASE("a dive carries a figure forward, and it drifts home") {
    Dojo dojo = after({jump, jump, jump, jump, down, down});
    CHECK(sound_figure(dojo).pose() == Pose::dive);
    CHECK(sound_figure(dojo).position().x > 0);
    for (int tick = 0; tick < ticks_per_second; ++tick) dojo.step(none);
    CHECK(sound_figure(dojo).position() == Vec2{});
}

TEST_CASE("the dojo names each mistake") {
    CHECK(flags(after({down, jump})).stray.value().mistake == Mistake::jump_from_duck);
    CHECK(flags(after({jump, down, jump})).stray.value().mistake == Mistake::jump_in_dive);
    CHECK(flags(after({jump, down, none, down})).stray.value().mistake == Mistake::second_dive);
    CHECK(describe(Mistake::jump_in_dive) == "jumped during a dive");
}

TEST_CASE("a mistake is named each time, even by a figure that has not got back in step") {
    Dojo dojo = after({jump, down, none, down});
    CHECK(flags(dojo).stray.value().times == 1);
    for (const Buttons buttons : {none, down}) dojo.step(buttons);
    CHECK(flags(dojo).stray.value().mistake == Mistake::second_dive);
    CHECK(flags(dojo).stray.value().times == 2);
    CHECK(flags(dojo).stray.value().when == dojo.now());
    dojo.step(jump);
    CHECK(flags(dojo).stray.value().mistake == Mistake::jump_in_dive);
    CHECK(flags(dojo).stray.value().times == 1);

    dojo = after({down, down | jump});
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) dojo.step(down);
    dojo.step(down | jump);
    CHECK(flags(dojo).stray.value().mistake == Mistake::jump_from_duck);
    CHECK(flags(dojo).stray.value().times == 2);
}

TEST_CASE("the mark keeps the moment of straying until all stand again") {
    Dojo dojo = after({down, down | jump});
    const Vec2 position = flags(dojo).figure.position();
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) dojo.step(down);
    CHECK(flags(dojo).stray.value().when == Ticks{2});
    CHECK(flags(dojo).stray.value().position == position);
    dojo.step(none);
    CHECK_FALSE(flags(dojo).stray);
}

TEST_CASE("under any buttons the figures stay in their places, and only the flags stray") {
    std::minstd_rand random{1};
    Dojo dojo;
    for (int tick = 0; tick < 20'000; ++tick) {
        dojo.step(Buttons::from_bits(static_cast<unsigned>(random())));
        for (const Pupil& pupil : dojo.pupils()) {
            const Vec2 feet = pupil.figure.position();
            REQUIRE((feet.x >= 0 && feet.x <= Figure::reach));
            REQUIRE((feet.y <= 0 && feet.y >= -Figure::ceiling));
            REQUIRE((!pupil.stray || &pupil == &flags(dojo)));
            REQUIRE((!pupil.stray || !in_chart(*pupil.stray)));
        }
    }
}

TEST_CASE("each figure names a source file that exists") {
    const Dojo dojo;
    for (const Pupil& pupil : dojo.pupils())
        CHECK(exists(std::filesystem::path{PUSHDOWN_SOURCE_DIR} / "src/dojo" / pupil.file));
}

}  // namespace
}  // namespace pushdown::dojo::dojo_test
