// Arguments to update, ages and sequences.
#include <doctest/doctest.h>

#include <chrono>

#include "diary.hpp"

namespace fsm::test::time_test {
namespace {

struct Drift {
    void update(double& place, double dt, int speed) { place += dt * speed; }
};

struct Still {
    void update(double& place) { place = -1; }
};

TEST_CASE("update: its arguments reach the states that take them") {
    double place = 0;
    Machine<double, 1, Drift, Still> machine;
    machine.start(place, Drift{});
    machine.update(place, 0.5, 4);
    machine.settle(place, 0.25, 4);
    CHECK(place == 3);
    machine.apply(place, Still{});
    machine.update(place, 0.5, 4);
    CHECK(place == -1);
}

struct Asked {};

struct Busy {
    void on(Diary& diary, const Asked&, Age<int> age) {
        diary.note("Busy for", std::to_string(age.time));
    }
};

struct Rest : Within<Busy> {};

struct Work : Within<Busy> {
    auto update(Diary&, Age<int> age) -> Next<Rest> {
        if (age >= 3) return Rest{};
        return stay;
    }
};

using Day = TimedMachine<int, Diary, 2, Work, Rest, Hurt>;

TEST_CASE("ages: a state's counts the updates that it stayed for, and stands still in a pause") {
    Diary diary;
    Day day;
    day.start(diary, Work{});
    for (int tick = 0; tick < 2; ++tick) day.update(diary);
    day.apply(diary, push(Hurt{}));
    for (int tick = 0; tick < 5; ++tick) day.update(diary);
    CHECK(day.age(0) == 2);
    CHECK(day.age() == 5);
    day.apply(diary, pop);
    CHECK_FALSE(day.update(diary));
    CHECK(day.update(diary));
    CHECK(day.age() == 0);
    diary.read();
    day.send(diary, Asked{});
    CHECK(diary.read() == "Busy for 4");
}

TEST_CASE("ages: settle counts once, for the state that it ends in") {
    Diary diary;
    Day day;
    day.start(diary, Work{});
    for (int tick = 0; tick < 4; ++tick) day.settle(diary);
    CHECK(day.name() == "Rest");
    CHECK(day.age() == 1);
    day.send(diary, Asked{});
    CHECK(diary.read() == "Busy for 4");
}

TEST_CASE("ages: with arguments, they add up the first") {
    using namespace std::chrono_literals;
    Diary diary;
    TimedMachine<std::chrono::milliseconds, Diary, 1, Walk> machine;
    machine.start(diary, Walk{});
    machine.update(diary, 16ms);
    machine.update(diary, 1s, Hurt{});
    CHECK(machine.age() == 1016ms);
}

TEST_CASE("sequences: each step lasts its ticks, and one with no length takes none") {
    Sequence sequence;
    static_assert(std::is_trivially_copyable_v<decltype(sequence)>);
    std::string played;
    const auto play = [&] {
        return sequence.play(step(2, [&] { played += 'w'; }), step(0, [&] { played += '!'; }),
                             step(1, [&] { played += 's'; }), step(2));
    };
    while (play()) played += std::to_string(sequence.step);
    CHECK_FALSE(play());
    CHECK(played == "w1w1!s344");
}

TEST_CASE("sequences: a long frame skips no step, and its time carries over") {
    Sequence<double> sequence;
    std::string played;
    while (sequence.play(0.5, step(0.25, [&] { played += 'w'; }),
                         step(0.125, [&] { played += 's'; }), step(1.5, [&] { played += 'r'; }))) {
    }
    CHECK(played == "wsrr");
}

}  // namespace
}  // namespace fsm::test::time_test
