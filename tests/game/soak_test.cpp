#include "support/scene.hpp"

#include <random>

#include "attempt/stage.hpp"
#include "game/dials.hpp"
#include "support/soak.hpp"

namespace pushdown::soak_test {
namespace {

// `./run soak` sets this for the long run.
Ticks ticks_in_all() {
    const char* asked = std::getenv("PUSHDOWN_SOAK_TICKS");
    return {asked != nullptr ? std::stoi(asked) : 80'000};
}

TEST_CASE("soak: random play in every stage breaks no rule") {
    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    for (const Stage& stage : assets.stages) {
        INFO(stage.name);
        Level level = load_map(assets, stage.name).level;
        for (const char* abilities : {"", "all"}) {
            level.abilities = Abilities::parse(abilities);
            soak(level, shipped_tuning(), 1,
                 {ticks_in_all().count / 2 / static_cast<int>(assets.stages.size())});
        }
    }
}

TEST_CASE("no tuning that the file allows puts the hero in a wall or breaks a machine") {
    Level level = level_from({"....f.....==....##......f.......",  //
                              "..........##....................",  //
                              ".S..w.%%.@...t.s..p.h.v.+.B..^..",  //
                              "########%%###=##########.#######"});
    for (const char* species : {"roller", "clinger", "gull", "rival"})
        level.creatures.push_back({species, {490, 48}});
    for (unsigned seed = 0; seed < 60; ++seed) {
        INFO("seed ", seed);
        std::mt19937 random{seed};
        Tuning tuning = shipped_tuning();
        for (const Dial& dial : dials(tuning))
            if (random() % 5 == 0) dial.set(random() % 2 == 0 ? dial.unit->least : dial.unit->most);

        level.abilities = Abilities::parse(seed % 2 == 0 ? "" : "all");
        World world = begin(level, tuning);
        Buttons held;
        bool in_wall = false;
        for (int tick = 0; tick < 1000; ++tick) {
            if (random() % 8 == 0) held = Buttons::from_bits(random());
            step(world, level, tuning, held);
            in_wall = in_wall || Terrain{level.grid, world.broken}.blocks(world.hero.mover.box());
        }
        CHECK_FALSE(in_wall);
    }
}

}  // namespace
}  // namespace pushdown::soak_test
