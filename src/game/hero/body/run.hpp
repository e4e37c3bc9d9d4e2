// The running itself is OnFeet's, since Stand slows to a stop in the same way.
#pragma once

#include "game/hero/body/stand.hpp"

namespace pushdown::body {

struct Run : Within<OnFeet> {
    static auto enter_from(Hero& hero, const Stand&) -> Next<Run> {
        if (hero.controls.heading()) return Run{};
        return stay;
    }

    auto update(Hero& hero, Age age) -> Next<Stand> {
        const auto heading = hero.controls.heading();
        if (!heading) return Stand{};
        const bool footfall = age.time.every(hero.tuning.get<RunTuning>().stride + Ticks{1});
        if (footfall && hero.on_ground() && !hero.against_wall(*heading))
            hero.play({"step"_sound, "dust_run"_effect});
        return stay;
    }
};

}  // namespace pushdown::body
