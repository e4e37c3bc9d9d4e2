// An attempt as it is shown and steered: what Play runs, and what the title runs behind its menu.
#pragma once

#include "attempt/attempt.hpp"
#include "attempt/file_watch.hpp"
#include "attempt/replay.hpp"
#include "attempt/stage.hpp"
#include "screens/grip.hpp"
#include "screens/race.hpp"
#include "view/level_view.hpp"

namespace pushdown::screens {

enum class Pace : std::uint8_t { running, paused, one_tick };

struct LiveAttempt {
    LiveAttempt(PlayableMap map, const Tuning& tuning, const Art& art,
                std::optional<Replay> script = {});

    Attempt attempt;
    LevelView view;
    FileWatch files;
    Pace pace = Pace::running;
    Grip grip;
    std::optional<Replay> replay;  ///< Has the controls while it lasts.
    bool timed = true;             ///< No assist or tool has been used.
    bool edited = true;     ///< It may have begun on a changed copy of a shipped level or tuning.
    bool own = true;        ///< The player's own work, not a replay's.
    Abilities switched_on;  ///< By the inspector. In the past, as recorded.

    std::optional<Replay> challenge;  ///< A run that the player was sent. A retry races it.
    std::optional<Race> race;

    Subject subject() const { return {attempt.world(), attempt.level(), attempt.tuning()}; }

    /// Returns what the player should be told, if anything. In the past, the recorded buttons
    /// play until the player holds one.
    std::optional<std::string> step(Buttons buttons, Rules rules);

    /// The player's tuning, which takes over from a replay's.
    void retune(const Tuning& tuning);

    /// From the next step on, so it ends a replay and any recorded future.
    void switch_on(Abilities abilities);

    /// Makes these the recorded future. They are not the player's own work.
    void plan(std::span<const Buttons> future, Rules rules);

    void seek(Ticks tick);

    /// Stands still until the scarf has unfurled.
    void pose_for_picture();

    /// Starts again in the level as it was last loaded.
    void restart(const Tuning& tuning, std::optional<Replay> script);

private:
    void follow();
    void end_replay();

    Tuning own_tuning_;  ///< Comes back when a replay ends.
};

}  // namespace pushdown::screens
