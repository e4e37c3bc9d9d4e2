// An attempt together with its picture: what Play runs, and what the title runs behind its menu.
#pragma once

#include "attempt/attempt.hpp"
#include "attempt/replay.hpp"
#include "attempt/stage.hpp"
#include "view/stage_view.hpp"

namespace pushdown::screens {

struct Round {
    Round(Stage stage, const Tuning& tuning, const Art& art, std::optional<Replay> script = {});

    Attempt attempt;
    StageView view;
    std::optional<Replay> replay;  ///< Has the controls while it lasts.
    bool timed = true;             ///< No assist has been used.
    bool own = true;               ///< The player's own work, not a replay's.

    Subject subject() const { return {attempt.world(), attempt.level(), attempt.tuning()}; }

    /// Returns what the player should be told, if anything.
    std::optional<std::string> step(Buttons buttons, Rules rules);
};

}  // namespace pushdown::screens
