#include <doctest/doctest.h>

#include <vector>

#include "dungeon.hpp"
#include "support/allocations.hpp"

namespace fsm::test::dungeon::allocation_test {
namespace {

using pushdown::allocations_in;

TEST_CASE("the counter sees plain and aligned allocations") {
    struct alignas(64) Wide {};
    std::vector<int> plain;
    std::vector<Wide> wide;
    CHECK(allocations_in([&] { plain.resize(1), wide.resize(1); }) == 2);
    CHECK(reinterpret_cast<std::uintptr_t>(wide.data()) % alignof(Wide) == 0);
    CHECK(plain.data() != nullptr);  // A compiler may leave out an allocation that nothing sees.
}

TEST_CASE("no operation, table or copy allocates") {
    Flow copy;
    const auto count = allocations_in([&] {
        Crawl crawl{{.health = 3, .gold = 5, .monster = 2, .trap = true}, Town{}};
        for (int tick = 0; tick < 100; ++tick) crawl.tick();
        copy = crawl.flow;
        crawl.flow.settle(crawl.party);
        crawl.flow.stop(crawl.party);
    });
    CHECK(count == 0);
    CHECK(copy.is<Victory>());
}

TEST_CASE("a machine of states that own things adds no allocation of its own") {
    struct Pack {
        std::vector<int> items;
    };
    Pack pack{{1, 2, 3}};
    int owner = 0;
    Machine<int, 2, Pack> moved;
    const auto count = allocations_in([&] {
        Machine<int, 2, Pack> machine;
        machine.start(owner, Pack{});
        machine.apply(owner, Next<Push<Pack>>{push(std::move(pack))});
        moved = std::move(machine);
    });
    CHECK(count == 0);
    CHECK(moved.find<Pack>()->items.size() == 3);
}

}  // namespace
}  // namespace fsm::test::dungeon::allocation_test
