#include <doctest/doctest.h>

#include "diary.hpp"
#include "dungeon.hpp"

namespace fsm::test::dungeon::table_test {
namespace {

/// The top state after each tick.
std::string play(Crawl& crawl, int ticks) {
    std::string names;
    while (ticks-- > 0) {
        crawl.tick();
        names.append(crawl.flow.name()).append(ticks > 0 ? " " : "");
    }
    return names;
}

std::string explore(Party party, int ticks) {
    Crawl crawl{party, Explore{}};
    return play(crawl, ticks);
}

TEST_CASE("an empty dungeon is crawled to the bottom, waiting in each state") {
    Crawl crawl{{.floor = 1}, Town{}};
    CHECK(play(crawl, 10) ==
          "Stairs Stairs Explore Explore Explore Stairs Stairs Explore Victory Victory");
    CHECK_FALSE(table.follow(crawl.flow, crawl.party));
}

TEST_CASE("the shop is visited until the gold runs out") {
    Crawl crawl{{.gold = 12}, Town{}};
    CHECK(play(crawl, 5) == "Shop Town Shop Town Stairs");
    CHECK(crawl.party.potions == 2);
}

TEST_CASE("when several rows match, the first wins") {
    CHECK(explore({.monster = 1, .trap = true, .chest = true, .door = true}, 11) ==
          "Trap Explore Fight Strike Loot Explore Chest Explore Unlock Explore Stairs");
    CHECK(explore({.health = 4, .chest = true}, 6) == "Rest Rest Rest Rest Explore Chest");
    CHECK(explore({.health = 4, .potions = 1, .monster = 1}, 4) == "Fight Drink Fight Strike");
    CHECK(explore({.health = 4, .monster = 1}, 4) == "Fight Flee Flee Town");
}

TEST_CASE("a fight loops until it is won, and a row makes the loot from the floor") {
    Crawl crawl{{.floor = 2, .monster = 3}, Explore{}};
    CHECK(play(crawl, 10) == "Fight Strike Parry Fight Strike Parry Fight Strike Loot Explore");
    CHECK(crawl.party.health == 6);
    CHECK(crawl.party.gold == 10);
}

TEST_CASE("a condition can read both the state and the owner") {
    CHECK(explore({}, 3) == "Explore Explore Stairs");
    CHECK(explore({.door = true}, 4) == "Explore Explore Explore Explore");
}

TEST_CASE("a row from any state does not fire again in its own target, and a wait goes on after") {
    Crawl crawl{{.paused = true}, Explore{}};
    CHECK(play(crawl, 3) == "Menu Menu Menu");
    CHECK(stack_of(crawl.flow) == "Explore Menu");
    crawl.party.paused = false;
    CHECK(play(crawl, 3) == "Explore Explore Stairs");
}

TEST_CASE("a row from any state wins over the rows below it") {
    Crawl crawl{{.health = 3, .trap = true}, Explore{}};
    CHECK(play(crawl, 2) == "Trap Dead");
    CHECK(stack_of(crawl.flow) == "Dead");
    CHECK(play(crawl, 2) == "Dead Town");
}

TEST_CASE("a pop from any state leaves the last one alone") {
    constexpr Table back{row<Any, Pop>(always)};
    Crawl crawl{{.paused = true}, Town{}};
    crawl.tick();
    CHECK(back.follow(crawl.flow, crawl.party));
    CHECK_FALSE(back.follow(crawl.flow, crawl.party));
    CHECK(stack_of(crawl.flow) == "Town");
}

}  // namespace
}  // namespace fsm::test::dungeon::table_test
