#include <doctest/doctest.h>

#include <tuple>
#include <vector>

#include "diary.hpp"

namespace fsm::test::saving_test {
namespace {

struct Alive : Noted<Alive> {
    int number = 0;
};

struct Patrol : Within<Alive> {
    int number = 0;
};

struct Flinch {
    int number;
    explicit Flinch(int value) : number(value) {}
};

struct Falling {
    int number = 0;
};

struct File {
    std::vector<std::string> names;
    std::vector<std::pair<int, int>> values;

    bool operator==(const File&) const = default;

    void operator()(std::string_view name, const auto& state, int age) {
        names.emplace_back(name);
        values.emplace_back(state.number, age);
    }
    void operator()(std::size_t index, auto& state, int& age) const {
        std::tie(state.number, age) = values.at(index);
    }
    Flinch operator()(std::type_identity<Flinch>) const { return Flinch{0}; }
};

File saved(const auto& machine) {
    File file;
    machine.save(file);
    return file;
}

using Before = TimedMachine<int, Diary, 2, Patrol, Flinch>;
using After = TimedMachine<int, Diary, 2, Patrol, Falling, Flinch>;

TEST_CASE("saving: states, parents and ages come back by name, after a state was inserted") {
    Diary diary;
    Before before;
    before.start(diary, Patrol{.number = 7});
    before.update(diary);
    before.apply(diary, push(Flinch{9}));
    File file = saved(before);
    CHECK(file == File{{"Patrol", "Flinch", "Alive"}, {{7, 1}, {9, 0}, {0, 1}}});

    file.values.back().first = 5;
    After after;
    diary.read();
    CHECK(after.load(file.names, std::as_const(file)));
    CHECK(saved(after) == file);
    after.apply(diary, pop);
    CHECK(diary.read() == "resume Alive");
}

TEST_CASE("saving: a parent that the file lacks is there, with fresh data") {
    const File file{{"Patrol"}, {{1, 2}}};
    After machine;
    machine.load(file.names, file);
    CHECK(saved(machine) == File{{"Patrol", "Alive"}, {{1, 2}, {0, 0}}});
}

TEST_CASE("saving: an unknown name or too tall a stack is an error, and changes nothing") {
    Diary diary;
    Before machine;
    machine.start(diary, Flinch{3});
    const File unknown{{"Patrol", "Falling"}, {{}, {}}};
    CHECK_THROWS_WITH_AS(machine.load(unknown.names, unknown),
                         "cannot load the unknown state Falling; the stack is Patrol", Error);
    const File tall{{"Patrol", "Patrol", "Flinch"}, {{}, {}, {}}};
    CHECK_THROWS_WITH_AS(machine.load(tall.names, tall),
                         "the stack is too full to load Flinch; the stack is Patrol, Patrol",
                         Error);
    CHECK(saved(machine) == File{{"Flinch"}, {{3, 0}}});
}

}  // namespace
}  // namespace fsm::test::saving_test
