#include <doctest/doctest.h>

#include <memory>

#include "diary.hpp"

namespace fsm::test::events_test {
namespace {

struct Damaged {
    int amount;
};

struct Heard {
    std::string words;
};

struct Ignored {};

struct Tough {
    int health = 3;

    auto on(Diary&, const Damaged& damage) -> Next<Push<Hurt>> {
        health -= damage.amount;
        if (health <= 0) return push(Hurt{});
        return stay;
    }
    void on(Diary& diary, const Heard& heard) { diary.note("hear", heard.words); }
};

struct Lamp {
    bool on = true;
};

TEST_CASE("events: the handler for its type changes the state's data, or asks for a transition") {
    Rig<Tough> rig{Tough{}};
    CHECK(rig.machine.send(rig.diary, Damaged{2}));
    CHECK(rig.machine.find<Tough>()->health == 1);
    CHECK(rig.machine.send(rig.diary, Heard{"steps"}));
    CHECK(rig.machine.send(rig.diary, Damaged{1}));
    CHECK(rig.diary.read() == "hear steps, enter Hurt");
}

TEST_CASE("events: one that the top state has no handler for is not handled") {
    Rig<Tough, Lamp> rig{Tough{}};
    CHECK_FALSE(rig.machine.send(rig.diary, Ignored{}));
    rig.apply(push(Lamp{}));
    CHECK_FALSE(rig.machine.send(rig.diary, Damaged{1}));
    CHECK(rig.machine.find<Tough>()->health == 3);
}

// An owner that holds its machine, so that a hook can reach it.
struct Actor;

struct Held {
    std::shared_ptr<int> token;
};

struct Listen {
    void on(Actor& actor, const Heard& heard);
    void on(Actor& actor, const Ignored& again);
    void on(Actor&, const Held&) {}
};

struct Shout {
    std::shared_ptr<int> token;
    auto update(Actor& actor) const -> Next<Listen>;
};

struct Actor : Diary {
    Machine<Actor, 1, Shout, Listen> machine;
    Actor* neighbour = nullptr;
};

constexpr const char* first = "a first thing, too long for a string to keep inline";

auto Shout::update(Actor& actor) const -> Next<Listen> {
    CHECK_FALSE(actor.machine.send(actor, Heard{first}));
    actor.machine.send(actor, Held{token});
    if (token) throw std::bad_exception{};
    if (actor.neighbour != nullptr) actor.neighbour->machine.update(*actor.neighbour);
    actor.machine.send(actor, Heard{"second"});
    actor.note("finish", "Shout");
    return Listen{};
}

void Listen::on(Actor& actor, const Heard& heard) {
    if (heard.words == first) actor.machine.send(actor, Heard{"third"});
    actor.note("hear", heard.words == first ? "first" : heard.words);
}

void Listen::on(Actor& actor, const Ignored& again) {
    actor.machine.send(actor, again);
}

TEST_CASE("events: those sent from hooks are handled afterwards, in order, by their own machine") {
    Actor one;
    Actor other;
    one.neighbour = &other;
    for (Actor* actor : {&one, &other}) actor->machine.start(*actor, Shout{});
    one.machine.update(one);
    for (Actor* actor : {&one, &other})
        CHECK(actor->read() == "finish Shout, hear first, hear second, hear third");
}

TEST_CASE("events: an endless echo is an error, and leaves room for the next call") {
    Actor actor;
    actor.machine.start(actor, Listen{});
    CHECK_THROWS_WITH_AS(
        actor.machine.send(actor, Ignored{}),
        "too many events were sent from hooks to keep Ignored; the stack is Listen", Error);
    actor.machine.send(actor, Heard{first});
    CHECK(actor.read() == "hear first, hear third");
}

TEST_CASE("events: a hook that throws leaves none behind") {
    const auto token = std::make_shared<int>();
    Actor actor;
    actor.machine.start(actor, Shout{token});
    CHECK_THROWS_AS(actor.machine.update(actor), std::bad_exception);
    actor.machine.start(actor, Listen{});
    CHECK(token.use_count() == 1);
    actor.machine.send(actor, Heard{first});
    CHECK(actor.read() == "hear first, hear third");
}

struct Leaver;

struct Wave {
    void exit(Leaver& leaver);
};

struct Leaver {
    Machine<Leaver, 1, Wave> machine;
};

void Wave::exit(Leaver& leaver) {
    leaver.machine.send(leaver, Ignored{});
}

TEST_CASE("events: one that is sent as the machine stops is reported, since no state can have it") {
    Leaver leaver;
    leaver.machine.start(leaver, Wave{});
    CHECK_THROWS_WITH_AS(leaver.machine.stop(leaver), "the machine has not been started", Error);
}

}  // namespace
}  // namespace fsm::test::events_test
