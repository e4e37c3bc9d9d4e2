// The library's promises, in the order of docs/library.md.
#include <doctest/doctest.h>

#include <cstring>
#include <memory>
#include <vector>

#include "diary.hpp"

namespace fsm::test::machine_test {
namespace {

struct Bare {};

struct Leap {
    const int height;
    explicit Leap(int how_high) : height(how_high) {}
};

struct Crouch : Noted<Crouch> {
    static auto decide() -> Next<Leap> { return Leap{7}; }
    auto update(Diary&) -> Next<Walk, Leap> { return decide(); }
};

struct Wade : Noted<Wade> {
    auto update(Diary& diary) -> Next<Swim> {
        const Next<Swim> next = Swim{};
        diary.note("finish", "Wade");
        return next;
    }
};

struct Pong;
struct Ping {
    auto enter(Diary&) -> Next<Pong>;
};
struct Pong {
    auto enter(Diary&) -> Next<Ping> { return Ping{}; }
};
auto Ping::enter(Diary&) -> Next<Pong> {
    return Pong{};
}

struct Fidget {
    auto update(Diary&) -> Next<Fidget> { return Fidget{}; }
};

struct Meddle {
    void (*meddle)(void*);
    void* rig;
    void update(Diary&) const { meddle(rig); }
};

template <class T>
struct Outer {
    struct Inner {};
};

template <int N>
struct Nth {
    void update(int& owner) { owner = N; }
};

TEST_CASE("states: every hook is optional") {
    Rig<Bare> rig{Bare{}, Bare{}};
    CHECK(rig.update().empty());
    CHECK(rig.apply(pop).empty());
    CHECK(rig.stack() == "Bare");
}

TEST_CASE("states: a name is the type's own, without scopes or template arguments") {
    struct Local {};
    CHECK(name_of<Walk> == "Walk");
    CHECK(name_of<Local> == "Local");
    CHECK(name_of<Outer<Outer<Walk>>> == "Outer");
    CHECK(name_of<Outer<Walk>::Inner> == "Inner");
}

TEST_CASE("states: a name is also found in the signatures that MSVC writes") {
    CHECK(detail::name_in("auto __cdecl fsm::detail::bare_name<struct Duck>(void)") == "Duck");
    CHECK(detail::name_in("auto __cdecl fsm::detail::bare_name<class game::Duck>(void)") == "Duck");
    CHECK(detail::name_in("auto __cdecl bare_name<struct `anonymous namespace'::Duck>(void)") ==
          "Duck");
    CHECK(detail::name_in("auto __cdecl bare_name<struct a::Dying<struct a::B<int> > >(void)") ==
          "Dying");
}

TEST_CASE("states: each one of a machine with many is updated as itself") {
    []<int... N>(std::integer_sequence<int, N...>) {
        Machine<int, 1, Nth<N>...> machine;
        int owner = -1;
        const auto updated = [&](auto state) {
            machine.start(owner, state);
            machine.update(owner);
            return owner;
        };
        CHECK(std::vector{updated(Nth<N>{})...} == std::vector{N...});
    }(std::make_integer_sequence<int, 17>{});
}

TEST_CASE("operations: change, push, pop and clear shape the stack") {
    Rig<> rig{Walk{}};
    rig.apply(push(Count{}));
    CHECK(rig.stack() == "Walk Count");
    rig.apply(Swim{});
    CHECK(rig.stack() == "Walk Swim");
    rig.apply(push(Hurt{}));
    rig.apply(pop);
    CHECK(rig.stack() == "Walk Swim");
    rig.apply(clear(Hurt{}));
    CHECK(rig.stack() == "Hurt");
}

TEST_CASE("operations: the top state and the whole stack can be read") {
    const Rig<> rig{Count{1}, Count{2}, Hurt{}};
    CHECK(rig.machine.name() == "Hurt");
    CHECK(rig.machine.is<Walk, Hurt>());
    CHECK_FALSE(rig.machine.is<Count>());
    CHECK(rig.machine.has<Count>());
    CHECK_FALSE(rig.machine.has<Walk, Swim>());
    CHECK(rig.machine.find<Count>()->ticks == 2);
    std::vector<std::string_view> seen;
    rig.machine.for_each([&]<class State>(const State&) { seen.push_back(name_of<State>); });
    CHECK(seen == std::vector<std::string_view>{"Count", "Count", "Hurt"});
}

TEST_CASE("arguments: they reach the state, even a const one through a shared decision") {
    Rig<Crouch, Leap> rig{Crouch{}};
    rig.update();
    CHECK(rig.machine.find<Leap>()->height == 7);
}

TEST_CASE("arguments: they may be move-only") {
    struct Carry {
        std::unique_ptr<int> load;
    };
    Rig<Carry> rig{Carry{std::make_unique<int>(3)}};
    const auto moved = std::move(rig.machine);
    CHECK(*moved.find<Carry>()->load == 3);
}

TEST_CASE("timing: a transition waits for its hook to return, and no longer") {
    Rig<Wade> rig{Wade{}};
    CHECK(rig.update() == "finish Wade, exit Wade, enter Swim");
}

TEST_CASE("timing: settle also updates the new state") {
    Rig<Wade> rig{Wade{}};
    rig.machine.settle(rig.diary);
    CHECK(rig.diary.read() == "finish Wade, exit Wade, enter Swim, update Swim");
}

TEST_CASE("balance: the first state is entered, and stop exits the last") {
    Diary diary;
    DiaryMachine<> machine;
    machine.start(diary, Walk{});
    machine.apply(diary, push(Hurt{}));
    machine.stop(diary);
    CHECK(diary.read() == "enter Walk, pause Walk, enter Hurt, exit Hurt, exit Walk");
    CHECK(machine.name().empty());
    CHECK_FALSE(machine.is<Walk>());
}

TEST_CASE("balance: a paused state is not updated, and keeps its data") {
    Rig<> rig{Count{5}, Hurt{}};
    rig.update();
    rig.apply(pop);
    rig.update();
    CHECK(rig.machine.find<Count>()->ticks == 6);
}

TEST_CASE("requests: a Next from outside is taken, unless it is stay") {
    using Request = Next<Push<Hurt>, Pop>;
    Rig<> rig{Walk{}};
    CHECK(rig.apply(Request{stay}).empty());
    CHECK(rig.apply(Request{push(Hurt{})}) == "pause Walk, enter Hurt");
}

TEST_CASE("misuse: overflow names the states, and changes nothing") {
    Rig<> rig{Walk{}, Swim{}, Hurt{}};
    CHECK_THROWS_WITH_AS(rig.apply(push(Count{})),
                         "the stack is too full to push Count; the stack is Walk, Swim, Hurt",
                         Error);
    CHECK(rig.update() == "update Hurt");
}

TEST_CASE("misuse: popping the last state names it, and changes nothing") {
    Rig<> rig{Walk{}};
    CHECK_THROWS_WITH_AS(rig.apply(pop), "cannot pop the last state; the stack is Walk", Error);
    CHECK(rig.update() == "update Walk");
}

TEST_CASE("misuse: an endless chain names the states in the loop") {
    Rig<Ping, Pong, Fidget> rig{Fidget{}};
    CHECK_THROWS_WITH_AS(rig.machine.settle(rig.diary),
                         "endless chain of transitions through Fidget", Error);
    CHECK_THROWS_WITH_AS(rig.apply(Ping{}), "endless chain of transitions through Ping Pong",
                         Error);
}

TEST_CASE("misuse: a machine that has not been started says so") {
    Diary diary;
    DiaryMachine<> machine;
    const char* const message = "the machine has not been started";
    CHECK_THROWS_WITH_AS(machine.update(diary), message, Error);
    CHECK_THROWS_WITH_AS(machine.apply(diary, Walk{}), message, Error);
    CHECK_THROWS_WITH_AS(machine.apply(diary, push(Walk{})), message, Error);
    CHECK_THROWS_WITH_AS(machine.apply(diary, pop), message, Error);
    CHECK_THROWS_WITH_AS(machine.settle(diary), message, Error);
    CHECK_THROWS_WITH_AS(machine.send(diary, 1), message, Error);

    using Request = Next<Pop, Clear<Walk>>;
    CHECK_THROWS_WITH_AS(machine.apply(diary, Request{pop}), message, Error);
    machine.apply(diary, Request{stay});
    machine.apply(diary, Request{clear(Walk{})});  // Only this needs no state to leave.
    CHECK(machine.is<Walk>());
}

TEST_CASE("misuse: a hook cannot destroy its own state by calling the machine") {
    Rig<Meddle> rig{Walk{}};
    rig.apply(Meddle{[](void* own) { static_cast<Rig<Meddle>*>(own)->apply(Walk{}); }, &rig});
    CHECK_THROWS_WITH_AS(
        rig.update(), "a hook called its own machine; return the transition; the stack is Meddle",
        Error);
    CHECK(rig.apply(Walk{}) == "enter Walk");
}

TEST_CASE("misuse: a handler that returns is told once, and the request is not taken") {
    static std::string told;
    const auto usual = std::exchange(on_misuse, [](const Error& error) { told += error.what(); });
    Rig<Fidget> rig{Walk{}};
    CHECK(rig.apply(pop).empty());
    CHECK(std::exchange(told, {}) == "cannot pop the last state; the stack is Walk");
    rig.apply(Fidget{});
    rig.machine.settle(rig.diary);
    CHECK(told == "endless chain of transitions through Fidget");
    on_misuse = usual;
}

TEST_CASE("memory: a copy of the bytes is a snapshot") {
    static_assert(std::is_trivially_copyable_v<DiaryMachine<>>);
    Rig<> rig{Count{1}, Hurt{}};
    DiaryMachine<> snapshot;
    std::memcpy(&snapshot, &rig.machine, sizeof snapshot);
    rig.apply(clear(Walk{}));
    rig.machine = snapshot;
    CHECK(rig.stack() == "Count Hurt");
    CHECK(rig.machine.find<Count>()->ticks == 1);
}

TEST_CASE("memory: four levels of four-byte states take 24 bytes, and wider states are aligned") {
    CHECK(sizeof(Machine<Diary, 4, Count, Walk, Swim, Hurt, Bare>) == 24);
    struct alignas(32) Wide {};
    const Rig<Wide> rig{Walk{}, Wide{}};
    CHECK(reinterpret_cast<std::uintptr_t>(rig.machine.find<Wide>()) % 32 == 0);
}

}  // namespace
}  // namespace fsm::test::machine_test
