#include "formats/progress.hpp"

#include <limits>
#include <utility>

namespace pushdown {
namespace {

template <class Value>
bool keep_least(std::optional<Value>& best, const std::optional<Value>& run) {
    const bool better = run && (!best || *run < *best);
    if (better) best = run;
    return better;
}

}  // namespace

std::vector<ObjectId> parcel_ids(const Level& level) {
    constexpr std::uint32_t last = std::numeric_limits<int>::max();
    std::set<ObjectId> taken{ObjectId{}};
    std::vector<ObjectId> ids;
    for (const ThingId parcel : level.parcels) {
        const ObjectId id = level.things[static_cast<std::size_t>(parcel)].form.id;
        const ObjectId by_place{last - static_cast<std::uint32_t>(ids.size())};
        ids.push_back(id <= ObjectId{last} && taken.insert(id).second ? id : by_place);
    }
    return ids;
}

StageRecord Progress::of(const std::string& stage) const {
    const auto found = stages.find(stage);
    return found == stages.end() ? StageRecord{} : found->second;
}

bool Progress::merge(const std::string& stage, const StageRecord& run) {
    StageRecord& record = stages[stage];
    record.parcels.insert(run.parcels.begin(), run.parcels.end());
    record.parcel_places.insert(run.parcel_places.begin(), run.parcel_places.end());
    if (!run.cleared) return false;
    record.cleared = true;
    if (run.best_time && std::exchange(record.course, run.course) != run.course) {
        record.best_time.reset();
        record.fewest_hits.reset();
    }
    keep_least(record.fewest_hits, run.fewest_hits);
    return keep_least(record.best_time, run.best_time);
}

void Progress::merge(const Progress& other) {
    for (const auto& [stage, record] : other.stages) merge(stage, record);
}

void Progress::identify_parcels(const ParcelsOf& parcels_of) {
    for (auto& [stage, record] : stages) {
        if (record.parcel_places.empty()) continue;
        int place = 0;
        for (const ObjectId id : parcels_of(stage))
            if (record.parcel_places.erase(place++) > 0) record.parcels.insert(id);
    }
}

}  // namespace pushdown
