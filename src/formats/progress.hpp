// What the player has achieved, stage by stage.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/shipped.hpp"

namespace pushdown {

/// The outcome of one run, or the best of all runs together.
struct StageRecord {
    bool cleared = false;
    std::set<ObjectId> parcels;      ///< Those collected, as parcel_ids gives them.
    std::optional<Ticks> best_time;  ///< An assisted or rewound run has none,
    std::optional<int> fewest_hits;  ///< and none of these.

    /// What those two were set on, for a stage that is not shipped. A run on another replaces them.
    std::optional<Fingerprint> course;

    /// Version 1 kept parcels by their place from the left. These have yet to meet their level.
    std::set<int> parcel_places;

    bool operator==(const StageRecord&) const = default;
};

/// For each of Level::parcels, its object's id. One that has no id of its own goes by its place.
std::vector<ObjectId> parcel_ids(const Level& level);

/// The parcel_ids of a stage, or none if it cannot be loaded.
using ParcelsOf = std::function<std::vector<ObjectId>(const std::string& stage)>;

struct Progress {
    std::map<std::string, StageRecord> stages;  ///< By name, whether it is still listed or not.

    bool operator==(const Progress&) const = default;

    /// Blank for a stage that was never played.
    StageRecord of(const std::string& stage) const;

    /// Keeps the best of the record and the run. Says whether the run set a new best time.
    bool merge(const std::string& stage, const StageRecord& run);
    void merge(const Progress& other);

    /// Turns parcels' places into their ids.
    void identify_parcels(const ParcelsOf& parcels_of);
};

}  // namespace pushdown
