#include "screens/records.hpp"

namespace pushdown::screens {
namespace {

bool has_fair_time(const LiveAttempt& live) {
    return live.attempt.world().cleared && live.timed && !live.edited;
}

StageRecord earned_by(const LiveAttempt& live, const Assets& assets) {
    const Attempt& attempt = live.attempt;
    const World& world = attempt.world();
    const std::vector<ObjectId> ids = parcel_ids(attempt.level());
    StageRecord record{world.cleared};
    for (std::size_t index = 0; index < ids.size(); ++index)
        if (std::ranges::binary_search(world.parcels, attempt.level().parcels[index]))
            record.parcels.insert(ids[index]);
    if (!has_fair_time(live)) return record;
    record.best_time = world.tick;
    record.fewest_hits = world.score.hits_taken;
    if (!assets.shipped.contains(attempt.name()))
        record.course = fingerprint(attempt.level(), attempt.tuning());
    return record;
}

}  // namespace

bool Records::is_open(const Stage& stage) const {
    if (of(stage).cleared) return true;
    for (const Stage* before = &stage; before != assets_.stages.data();) {
        if (of(*--before).cleared) return true;
        if (before->added == stage.added) return false;
    }
    return true;
}

const Stage& Records::next_stage() const {
    for (const Stage& stage : assets_.stages)
        if (!of(stage).cleared) return stage;
    return assets_.stages.front();
}

bool Records::is_early(const LiveAttempt& live) const {
    const Stage* stage = assets_.stage(live.attempt.name());
    return live.challenge && stage != nullptr && !is_open(*stage);
}

bool Records::counts(const LiveAttempt& live) const {
    if (live.edited && assets_.origin != Assets::Origin::command_line) return false;
    return live.own && assets_.stage(live.attempt.name()) != nullptr && !is_early(live);
}

bool Records::sets_time(const LiveAttempt& live) const {
    return counts(live) && has_fair_time(live);
}

bool Records::credit(const LiveAttempt& live) {
    if (!counts(live)) return false;
    const std::string& stage = live.attempt.name();
    const StageRecord earned = earned_by(live, assets_);
    const bool fastest = saves_.progress.merge(stage, earned);
    // At once, since a browser's page can go with no warning. This may also bring in a better time
    // from another copy of the game.
    saves_.save();
    return fastest && saves_.progress.of(stage).best_time == earned.best_time;
}

}  // namespace pushdown::screens
