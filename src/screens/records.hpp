// The player's progress, stage by stage. No screen reads or changes it in any other way.
#pragma once

#include "formats/saves.hpp"
#include "screens/live_attempt.hpp"

namespace pushdown::screens {

class Records {
public:
    Records(Saves& saves, const Assets& assets) : saves_(saves), assets_(assets) {}

    StageRecord of(const Stage& stage) const { return saves_.progress.of(stage.name); }

    /// The game's stages open one by one, and so do those that a user adds, apart from them.
    bool is_open(const Stage& stage) const;

    /// The first stage not yet cleared, or the first of all once the game is won.
    const Stage& next_stage() const;

    /// Whether that is a later one than the first.
    bool under_way() const { return &next_stage() != &assets_.stages.front(); }

    /// A challenge can lead into a stage that is not yet open, where nothing is earned.
    bool is_early(const LiveAttempt& live) const;

    /// Whether it has cleared a stage in a way that could be the best.
    bool sets_time(const LiveAttempt& live) const;

    /// Saves what the attempt has earned so far, and says whether that is a new best time. A
    /// shipped stage that dropped assets have changed earns nothing.
    bool credit(const LiveAttempt& live);

private:
    bool counts(const LiveAttempt& live) const;

    Saves& saves_;
    const Assets& assets_;
};

}  // namespace pushdown::screens
