// A recording that plays beside the player. It has a world, a level and a tuning of its own, and
// all that it is ever told is the time.
#pragma once

#include <map>

#include "attempt/attempt.hpp"
#include "attempt/replay.hpp"

namespace pushdown {

/// What a recording comes to, in the game as it is now.
struct Rehearsal {
    enum class Match : std::uint8_t { same, unknown, different };

    Rehearsal(Replay replay, const Level& level, const Tuning& tuning);

    Match match = Match::same;             ///< With how it went when it was recorded.
    std::map<ThingId, Ticks> checkpoints;  ///< When it first touches each.
    std::optional<Ticks> finish;
    int hits_taken = 0;
};

class Ghost {
public:
    Ghost(Replay replay, const Level& level, const Tuning& tuning)
        : rehearsal_(replay, level, tuning),
          replay_(std::move(replay)),
          attempt_("", level, tuning) {}

    const Rehearsal& rehearsal() const { return rehearsal_; }
    const Attempt& attempt() const { return attempt_; }

    /// Forward or back, and no further than its recording goes.
    void go_to(Ticks tick);

private:
    Rehearsal rehearsal_;
    Replay replay_;
    Attempt attempt_;
};

}  // namespace pushdown
