#include "support/allocations.hpp"
#include "support/scene.hpp"

namespace pushdown::world_test {
namespace {

TEST_CASE("the map's sides are walls and its top is open") {
    Scene scene{".@.",  //
                "###"};
    CHECK(scene.hold({left}, 60).feet().x == upright(shipped_tuning()).size.x / 2);
    CHECK(scene.hold({right}, 60).feet().x == 48 - upright(shipped_tuning()).size.x / 2);
    CHECK(scene.rise({jump}) > tile_size);
}

TEST_CASE("spikes hurt, and are not solid") {
    Scene scene{"@.^.....",  //
                "########"};
    CHECK(scene.hold_until({right}, "hurt"_sound).hearts_lost() == 1);
    scene.hold_until({right}, [&] { return scene.feet().x > 64; });
    CHECK(scene.feet().y == 16);
}

TEST_CASE("falling out costs a heart, and puts the hero at the checkpoint and all else back") {
    Scene scene{"@.C......w",  //
                "###%%%...#"};
    scene.world.broken.push_back({5, 1});
    scene.world.creatures.at(0).health = 0;
    scene.hold_until({right}, "pit"_sound);
    CHECK(scene.feet() == Vec2{40, 16});
    CHECK(scene.hearts_lost() == 1);
    CHECK(scene.world.broken.empty());
    CHECK(scene.creature().alive());
}

TEST_CASE("falling out with the last heart is death") {
    Scene scene{"@...",  //
                "#..."};
    scene.world.hero.health = 1;
    CHECK(scene.hold_until({right}, "pit"_sound).world.status() == Status::dead);
    CHECK(scene.hold_until({}, "respawn"_sound).count("pit"_sound) == 1);
}

TEST_CASE("with damage off, neither spikes nor a fall cost anything") {
    Scene scene{"@.^....",  //
                "###...."};
    scene.world.rules.damage = Damage::off;
    CHECK(scene.hold_until({right}, "pit"_sound).hearts_lost() == 0);
}

TEST_CASE("a parcel is collected once, and kept through a fall") {
    Scene scene{"@.*....",  //
                "###...."};
    scene.hold_until({right}, "pit"_sound).hold_until({right}, "pit"_sound);
    CHECK(scene.world.parcels.size() == 1);
    CHECK(scene.count("parcel"_sound) == 1);
}

TEST_CASE("meat heals a hurt hero, and a whole one leaves it") {
    Scene scene{"@.+..",  //
                "#####"};
    CHECK(scene.hold({right}, 120).world.meat.size() == 1);
    --scene.world.hero.health;
    CHECK(scene.hold_until({left}, "heal"_sound).hearts_lost() == 0);
    CHECK(scene.world.meat.empty());
}

TEST_CASE("the exit clears the level, and time stops there") {
    Scene scene{"@..E",  //
                "####"};
    const WorldHash cleared = hash(scene.hold_until({right}, "cleared"_sound).world);
    CHECK(scene.world.status() == Status::cleared);
    CHECK(hash(scene.hold({left}, 10).world) == cleared);
}

TEST_CASE("a start placed a little into the floor, a platform or a wall stands clear of it") {
    Scene scene{"#.@..",  //
                "#....",  //
                "###=="};
    const auto started_at = [&](Vec2 start) {
        scene.level.start = start;
        const Mover hero = begin(scene.level, scene.tuning).hero.mover;
        CHECK(hero.grounded);
        return hero.feet;
    };
    CHECK(started_at({40, 32.4}) == Vec2{40, 32});
    CHECK(started_at({70, 33}) == Vec2{70, 32});
    CHECK(started_at({18, 32}) == Vec2{21, 32});
}

TEST_CASE("the longest chain counts bounces since the hero last stood") {
    Scene scene{"@..............................",  //
                "#%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",  //
                "###############################"};
    scene.hold({jump}, 8);
    for (int bounce = 0; bounce < 3; ++bounce)
        scene.hold_until({down}, "kick"_sound).hold_until({right}, "Fall");
    scene.hold_until({right}, "land"_sound).wait();
    CHECK(scene.world.score.chain == 0);
    CHECK(scene.world.score.longest_chain == 3);
}

Scene menagerie() {
    return {"..f.......................",  //
            "@...t..w..s.#.p..h..v..p..",  //
            "##########################"};
}

TEST_CASE("a copy of a world is a snapshot: it plays on alike, and apart") {
    Scene scene = menagerie();
    scene.hold({right, shoot}, 100);
    Scene copy = scene;
    const WorldHash before = hash(scene.world);
    const WorldHash after = hash(scene.hold({right, jump}, 500).world);
    CHECK(hash(copy.world) == before);
    CHECK(hash(copy.hold({right, jump}, 500).world) == after);
    CHECK(after != before);
}

TEST_CASE("the hash covers the data of a paused state") {
    Scene scene = menagerie().hold({shoot});
    Scene other = scene;
    scene.wait().hold({shoot}).damage();
    other.hold({shoot}, 2).damage();  // Without the second press, which only Fire remembers.
    REQUIRE(stack_of(other.world.hero.arms) == "Fire Stunned");
    CHECK(hash(other.world) != hash(scene.world));
    other.world.hero.arms = scene.world.hero.arms;
    CHECK(hash(other.world) == hash(scene.world));
}

TEST_CASE("a tick does not allocate") {
    Scene scene = menagerie();
    const auto before = allocations();
    for (std::uint64_t tick = 0; tick < 3000; ++tick)
        step(scene.world, scene.level, scene.tuning, Buttons::from_bits(tick / 7 * 11));
    CHECK(allocations() == before);
    CHECK(scene.world.score.shots > 0);
}

}  // namespace
}  // namespace pushdown::world_test
