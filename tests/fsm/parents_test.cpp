#include <doctest/doctest.h>

#include <vector>

#include "diary.hpp"
#include "fsm/chart.hpp"

namespace fsm::test::parents_test {
namespace {

struct Damaged {
    bool from_front;
};

struct Fallen {};

struct Alive : Noted<Alive> {
    static constexpr int height = 26;
    int health = 2;

    auto on(Diary&, const Damaged&) -> Next<Clear<Fallen>> {
        if (--health == 0) return clear(Fallen{});
        return stay;
    }
};

struct Grounded : Noted<Grounded>, Within<Alive> {
    int steps = 0;
    int reach(int bonus) const { return steps + bonus; }
};

struct Stroll : Noted<Stroll>, Within<Grounded> {
    void update(Diary& diary, Grounded& ground, const Alive& alive) {
        ground.steps += alive.health;
        diary.note("update", "Stroll");
    }
};

struct Shield : Noted<Shield>, Within<Grounded> {
    static constexpr int height = 14;

    auto on(Diary&, const Damaged& damage) -> Next<Pass> {
        if (damage.from_front) return stay;
        return pass;
    }
};

struct Airborne : Noted<Airborne>, Within<Alive> {
    auto pre_update(Diary& diary) -> Next<Pop> {
        if (diary.text == "landed") return pop;
        return stay;
    }
};

struct Leap : Noted<Leap>, Within<Airborne> {};

using Family = Rig<Stroll, Shield, Leap, Fallen>;

TEST_CASE("parents: they are entered from the outside in, and only across their border") {
    Family rig{Walk{}};
    CHECK(rig.apply(Stroll{}) == "exit Walk, enter Alive, enter Grounded, enter Stroll");
    CHECK(rig.apply(Shield{}) == "exit Stroll, enter Shield");
    CHECK(rig.apply(Leap{}) == "exit Shield, exit Grounded, enter Airborne, enter Leap");
    CHECK(rig.apply(Walk{}) == "exit Leap, exit Airborne, exit Alive, enter Walk");
}

TEST_CASE("parents: one is paused while only covered states are inside it") {
    Family rig{Stroll{}};
    CHECK(rig.apply(push(Shield{})) == "pause Stroll, enter Shield");
    CHECK(rig.apply(Leap{}) == "exit Shield, pause Grounded, enter Airborne, enter Leap");
    CHECK(rig.machine.has<Grounded>());
    CHECK_FALSE(rig.machine.is<Grounded>());
    CHECK(rig.machine.is<Airborne>());
    CHECK(rig.machine.is<Alive>());
    CHECK(rig.apply(pop) == "exit Leap, exit Airborne, resume Grounded, resume Stroll");
}

TEST_CASE("parents: clear keeps those of the new state, and start keeps none") {
    Family rig{Stroll{}, Leap{}};
    CHECK(rig.apply(clear(Leap{})) == "exit Leap, exit Stroll, exit Grounded, enter Leap");
    rig.machine.start(rig.diary, Leap{});
    CHECK(rig.diary.read() ==
          "exit Leap, exit Airborne, exit Alive, enter Alive, enter Airborne, enter Leap");
}

TEST_CASE("parents: their data is shared by their children, and is new on each entry") {
    Family rig{Stroll{}};
    rig.update();
    rig.apply(Stroll{});
    rig.apply(push(Leap{}));
    rig.apply(pop);
    rig.update();
    CHECK(rig.machine.find<Grounded>()->steps == 4);
    rig.apply(Leap{});
    CHECK(rig.machine.find<Grounded>() == nullptr);
    rig.apply(Stroll{});
    CHECK(rig.machine.find<Grounded>()->steps == 0);
}

TEST_CASE("parents: an update goes outwards, unless a pre_update leaves first") {
    Family rig{Walk{}, Leap{}};
    CHECK(rig.update() == "update Leap, update Airborne, update Alive");
    rig.diary.text = "landed";
    CHECK(rig.update() == "landed, exit Leap, exit Airborne, exit Alive, resume Walk");
}

TEST_CASE("parents: they get the events that a child has no handler for, or passes on") {
    Family rig{Shield{}};
    CHECK(rig.machine.send(rig.diary, Damaged{.from_front = true}));
    CHECK(rig.machine.find<Alive>()->health == 2);
    CHECK(rig.machine.send(rig.diary, Damaged{.from_front = false}));
    rig.apply(Stroll{});
    CHECK(rig.machine.send(rig.diary, Damaged{.from_front = true}));
    CHECK(rig.stack() == "Fallen");
    CHECK_FALSE(rig.machine.send(rig.diary, Damaged{.from_front = true}));
}

struct Skid {
    static auto enter_from(Diary& diary, const Stroll&) -> Next<Skid> {
        diary.note("ask", "Skid");
        return stay;
    }
};

struct Rest {
    static auto enter_from(Diary&, const Grounded& ground) -> Next<Push<Rest>> {
        if (ground.steps > 2) return push(Rest{});
        return stay;
    }
};

TEST_CASE("enter_from: it is asked before the update of the state or parent that it names") {
    Rig<Stroll, Fallen, Skid, Rest> rig{Stroll{}};
    CHECK(rig.update() == "ask Skid, update Stroll, update Grounded, update Alive");
    CHECK(rig.update() == "ask Skid, update Stroll, pause Stroll, pause Grounded, pause Alive");
    CHECK(rig.stack() == "Stroll Rest");
    const auto edges = chart_of<decltype(rig.machine)>().edges;
    CHECK(
        std::vector(edges.begin(), edges.end()) ==
        std::vector<Edge>{{Op::change, "Stroll", "Skid", ""}, {Op::push, "Grounded", "Rest", ""}});
}

TEST_CASE("traits: the state's own, or its nearest parent's, or the default") {
    Family rig{Shield{}};
    const auto height = [&] { return rig.machine.trait(FSM_TRAIT(height), 0); };
    CHECK(height() == 14);
    rig.apply(Stroll{});
    CHECK(height() == 26);
    rig.update();
    const int bonus = 10;
    CHECK(rig.machine.trait(FSM_TRAIT(reach(bonus)), 0) == 12);
    rig.apply(push(Fallen{}));
    CHECK(height() == 0);
}

}  // namespace
}  // namespace fsm::test::parents_test
