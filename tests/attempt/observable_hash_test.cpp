#include "game/observable_hash.hpp"

#include <doctest/doctest.h>

#include "formats/tuning_file.hpp"

namespace pushdown::observable_hash_test {
namespace {

World sample_world() {
    Grid grid{20, 4};
    for (int column = 0; column < 20; ++column) grid.add({column, 3}, Tile::solid);
    const std::vector<Placement> placed{{"start", {40, 48}}, {"walker", {200, 48}}};
    World world = begin({grid, placed}, read_tuning(PUSHDOWN_SOURCE_DIR "/assets/tuning.toml"));
    world.hero.health = 5;
    world.creatures[0].health = 2;
    world.meat = {{10, 20}, {30, 40}};
    world.shots = {{.kind = ShotKind::plain, .centre = {60, 30}}};
    return world;
}

bool shows(void (*change)(World&)) {
    World world = sample_world();
    change(world);
    REQUIRE(hash(world) != hash(sample_world()));
    return observable_hash(world) != observable_hash(sample_world());
}

TEST_CASE("a recording's hash covers what a player can observe") {
    CHECK(shows([](World& world) { ++world.tick; }));
    CHECK(shows([](World& world) { world.hero.mover.feet.y -= 1; }));
    CHECK(shows([](World& world) { world.hero.facing = Facing::left; }));
    CHECK(shows([](World& world) { --world.hero.health; }));
    CHECK(shows([](World& world) { world.creatures[0].mover.feet.x += 1; }));
    CHECK(shows([](World& world) { --world.creatures[0].health; }));
    CHECK(shows([](World& world) { world.shots[0].centre.x += 1; }));
    CHECK(shows([](World& world) { world.meat.pop_back(); }));
    CHECK(shows([](World& world) { world.broken.push_back({}); }));
    CHECK(shows([](World& world) { world.parcels.push_back({}); }));
    CHECK(shows([](World& world) { world.checkpoint = ThingId{}; }));
    CHECK(shows([](World& world) { ++world.score.hits_taken; }));
    CHECK(shows([](World& world) { world.cleared = true; }));
}

TEST_CASE("a recording's hash leaves out the insides") {
    CHECK(!shows([](World& world) { world.hero.mover.feet.x += 0.25; }));
    CHECK(!shows([](World& world) { world.hero.mover.velocity.x = 1; }));
    CHECK(!shows([](World& world) { world.shots[0].range = 9; }));
    CHECK(!shows([](World& world) { std::ranges::reverse(world.meat); }));
}

// Never update this number: players' recordings hold others like it.
TEST_CASE("the hash of recording format 2 does not change") {
    CHECK(static_cast<std::uint64_t>(observable_hash(sample_world())) == 17574764338803101235U);
}

}  // namespace
}  // namespace pushdown::observable_hash_test
