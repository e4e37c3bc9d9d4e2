// The player's progress, stage by stage. No screen reads or changes it in any other way.
#pragma once

#include "formats/saves.hpp"
#include "screens/live_attempt.hpp"

namespace pushdown::screens {

class Records {
public:
    explicit Records(Saves& saves) : saves_(saves) {}

    StageRecord of(std::size_t stage) const;

    /// The first stage not yet cleared, or the first of all once the game is won.
    std::size_t next_stage() const;

    /// Saves what the attempt has earned so far, and says whether that is a new best time.
    bool credit(const LiveAttempt& live);

private:
    Saves& saves_;
};

}  // namespace pushdown::screens
