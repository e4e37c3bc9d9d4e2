// What the player has achieved, stage by stage.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "game/ticks.hpp"

namespace pushdown {

/// The outcome of one run, or the best of all runs together.
struct StageRecord {
    bool cleared = false;
    std::set<int> parcels;           ///< Those collected, by their place in Level::parcels.
    std::optional<Ticks> best_time;  ///< An assisted or rewound run has none.

    bool operator==(const StageRecord&) const = default;
};

struct Progress {
    std::map<std::string, StageRecord> stages;

    bool operator==(const Progress&) const = default;

    /// Blank for a stage that was never played.
    StageRecord of(const std::string& stage) const;

    /// Keeps the best of the record and the run. Says whether the run set a new best time.
    bool merge(const std::string& stage, const StageRecord& run);
    void merge(const Progress& other);
};

}  // namespace pushdown
