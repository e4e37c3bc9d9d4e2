#include "formats/progress.hpp"

namespace pushdown {

StageRecord Progress::of(const std::string& stage) const {
    const auto found = stages.find(stage);
    return found == stages.end() ? StageRecord{} : found->second;
}

bool Progress::merge(const std::string& stage, const StageRecord& run) {
    StageRecord& record = stages[stage];
    record.cleared = record.cleared || run.cleared;
    record.parcels.insert(run.parcels.begin(), run.parcels.end());
    const bool fastest =
        run.cleared && run.best_time && (!record.best_time || *run.best_time < *record.best_time);
    if (fastest) record.best_time = run.best_time;
    return fastest;
}

void Progress::merge(const Progress& other) {
    for (const auto& [stage, record] : other.stages) merge(stage, record);
}

}  // namespace pushdown
