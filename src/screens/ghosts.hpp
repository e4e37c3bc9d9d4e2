// Where ghosts come from: a run that the player was sent, their own best, or the stage's par.
#pragma once

#include <set>

#include "screens/live_attempt.hpp"
#include "screens/notices.hpp"
#include "settings/settings.hpp"

namespace pushdown::screens {

class Ghosts {
public:
    /// With no folder of preferences, no best run is kept.
    Ghosts(const Assets& assets, const Art& art, Notices& notices, Path preferences)
        : assets_(assets), art_(art), notices_(notices), preferences_(std::move(preferences)) {}

    /// Gives the attempt its challenge to race, or else the ghost of the player's choice. One that
    /// cannot be shown as it was played is left out, and the player is told why.
    void start_race(LiveAttempt& live, GhostChoice choice);

    /// For an attempt that has just set a time.
    void keep_if_best(const Attempt& attempt);

private:
    void race_challenge(LiveAttempt& live);
    void race_file(LiveAttempt& live, const Path& file, std::string_view name);

    /// Not again at each retry.
    void warn_once(const std::string& warning);

    const Assets& assets_;
    const Art& art_;
    Notices& notices_;
    Path preferences_;
    std::set<std::string> told_;
};

}  // namespace pushdown::screens
