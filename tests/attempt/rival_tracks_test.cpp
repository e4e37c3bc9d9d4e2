#include <doctest/doctest.h>

#include <ostream>

#include "attempt/stage.hpp"
#include "attempt/tracks.hpp"
#include "formats/file.hpp"

namespace pushdown::rival_tracks_test {

TEST_CASE("a rival's three machines each have a track of their own") {
    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    const Level level = load_map(assets, "rival").level;
    const Tuning tuning = assets.tuning();
    World world = begin(level, tuning);
    bool slid = false;
    Tracks tracks{world};
    const auto check = [&](MachineId id, const auto& machine) {
        CHECK(tracks.text(tracks.between(id, world.tick, world.tick).back().top()) ==
              machine.name());
    };
    for (int tick = 0; tick < 600; ++tick) {
        step(world, level, tuning, {Button::right});
        tracks.add(world);
        slid = slid || world.rivals.at(0).body.name() == "Slide";
        check(machine_of(CreatureId{}), world.creatures.at(0).machine);
        for (HeroData* const courier : {&world.hero, &world.rivals.at(0)}) {
            check(machine_of(world, *courier, MachineId::body), courier->body);
            check(machine_of(world, *courier, MachineId::arms), courier->arms);
        }
    }
    CHECK(slid);
}

}  // namespace pushdown::rival_tracks_test
