#include "screens/records.hpp"

namespace pushdown::screens {
namespace {

StageRecord earned_by(const LiveAttempt& live) {
    const World& world = live.attempt.world();
    const auto& parcels = live.attempt.level().parcels;
    StageRecord record{world.cleared};
    for (int index = 0; index < std::ssize(parcels); ++index)
        if (std::ranges::binary_search(world.parcels, parcels[index])) record.parcels.insert(index);
    if (world.cleared && live.timed && live.shipped) record.best_time = world.tick;
    return record;
}

}  // namespace

StageRecord Records::of(std::size_t stage) const {
    return saves_.progress.of(std::string{stage_names.at(stage)});
}

std::size_t Records::next_stage() const {
    for (std::size_t stage = 0; stage < stage_names.size(); ++stage)
        if (!of(stage).cleared) return stage;
    return 0;
}

bool Records::credit(const LiveAttempt& live) {
    const std::string& stage = live.attempt.name();
    if (!live.own || !stage_number(stage)) return false;
    const StageRecord earned = earned_by(live);
    const bool fastest = saves_.progress.merge(stage, earned);
    // At once, since a browser's page can go with no warning. This may also bring in a better time
    // from another copy of the game.
    saves_.save();
    return fastest && saves_.progress.of(stage).best_time == earned.best_time;
}

}  // namespace pushdown::screens
