// The ways in which hand-written machines of this kind usually go wrong.
#include <doctest/doctest.h>

#include <memory>
#include <vector>

#include "diary.hpp"

namespace fsm::test::pitfalls_test {
namespace {

struct Say {
    std::string words;
    void enter(Diary& diary) const { diary.note("say", words); }
};

struct Think {
    std::string thought;
    auto update(Diary&) const -> Next<Say> { return Say{thought}; }
};

struct Slip : Noted<Slip> {
    auto enter(Diary&) -> Next<Swim> { return Swim{}; }
};

struct Glide : Noted<Glide> {
    auto resume(Diary&) -> Next<Walk> { return Walk{}; }
};

struct Hold {
    std::shared_ptr<int> token;
};

// Too long for a string to keep inline, so that a sanitizer would see a stale read.
constexpr const char* long_words = "words that are long enough to live on the heap";

struct Tally {
    unsigned sum = 0;
};

struct Worth {
    unsigned points = 1000;
};

struct Coin : Worth {
    void update(Tally& tally) const { tally.sum += points; }
};

struct Gem {
    unsigned points = 5;
    void update(Tally& tally) const { tally.sum += points; }
};

/// So small that the optimiser sees all of it.
[[gnu::noinline, gnu::flatten]] unsigned tally_a_copy() {
    Tally tally;
    Machine<Tally, 4, Coin, Gem> machine;
    machine.start(tally, Coin{});
    const auto snapshot = machine;
    Machine<Tally, 4, Coin, Gem> restored;
    restored = snapshot;
    restored.update(tally);
    return tally.sum;
}

TEST_CASE("an optimised copy of a local machine keeps its state's data") {
    CHECK(tally_a_copy() == 1000);
}

TEST_CASE("an argument outlives the state and the variable that it came from") {
    Rig<Think, Say> rig{Think{long_words}};
    CHECK(rig.update() == std::string{"say "} + long_words);

    std::string words = "first";
    const Next<Say> request = Say{words};
    words = "second";
    CHECK(rig.apply(request) == "say first");
}

// One made in exit or pause cannot be written: see misuse/.
TEST_CASE("a request made in enter or resume is not wiped") {
    Rig<Slip, Glide> rig{Glide{}};
    CHECK(rig.apply(push(Slip{})) == "pause Glide, exit Slip, enter Swim");
    CHECK(rig.apply(pop) == "exit Swim, exit Glide, enter Walk");
}

TEST_CASE("the second request of a tick follows the first, and does not replace it") {
    Rig<> rig{Walk{}};
    rig.machine.apply(rig.diary, Swim{});
    rig.machine.apply(rig.diary, push(Hurt{}));
    CHECK(rig.diary.read() == "exit Walk, enter Swim, pause Swim, enter Hurt");
}

TEST_CASE("a covered state is paused and resumed, not exited and entered") {
    Rig<> rig{Walk{}};
    CHECK(rig.apply(push(Hurt{})) == "pause Walk, enter Hurt");
    CHECK(rig.apply(pop) == "exit Hurt, resume Walk");
}

TEST_CASE("clear exits every state from the top down, and resumes none") {
    Rig<> rig{Walk{}, Swim{}, Hurt{}};
    CHECK(rig.apply(clear(Walk{})) == "exit Hurt, exit Swim, exit Walk, enter Walk");
}

TEST_CASE("nothing points at the old owner or machine after a move") {
    std::vector<Rig<>> rigs;
    while (rigs.size() < 20) rigs.emplace_back(Walk{}, Hurt{});
    for (Rig<>& rig : rigs) CHECK(rig.apply(pop) == "exit Hurt, resume Walk");
}

TEST_CASE_TEMPLATE("copies do not share their states", Subject, Rig<>, Rig<Say>) {
    Subject original{Count{}};
    Subject copy = original;
    copy.update();
    CHECK(copy.machine.template find<Count>()->ticks == 1);
    CHECK(original.machine.template find<Count>()->ticks == 0);
}

TEST_CASE("no state is leaked, by a transition, an assignment or the machine's end") {
    const auto token = std::make_shared<int>();
    const auto alive = [&] { return token.use_count() - 1; };
    {
        Rig<Hold> rig{Hold{token}, Hold{token}};
        rig.apply(Hold{token});
        CHECK(alive() == 2);
        auto copy = rig.machine;
        CHECK(alive() == 4);
        rig.apply(pop);
        copy = rig.machine;
        CHECK(alive() == 2);
    }
    CHECK(alive() == 0);
}

}  // namespace
}  // namespace fsm::test::pitfalls_test
