#include "screens/attempts.hpp"

namespace pushdown::screens {

void Attempts::start(std::string_view level, std::optional<Replay> replay) try {
    PlayableMap map = load_map(assets_, level);
    if (const auto lack = art_.packaged_fonts.lack_in(map.level, map.scenery)) notices_.warn(*lack);
    if (!live || live->attempt.name() != map.name)  // Not again at each retry.
        notices_.waiting.insert(notices_.waiting.end(), map.warnings.begin(), map.warnings.end());
    live = LiveAttempt{std::move(map), tuning_, art_, replay};
} catch (const FileError&) {
    // After a broken edit, the last good version plays on.
    if (!live || live->attempt.name() != level) throw;
    live->restart(tuning_, std::move(replay));
}

bool Attempts::try_start(std::string_view level, std::optional<Replay> replay) try {
    start(level, std::move(replay));
    return true;
} catch (const FileError& error) {
    notices_.warn(error.what());
    return false;
}

void Attempts::start_demo() {
    const Replay demo = Replay::read(assets_.attract());
    for (const Stage& stage : assets_.stages)
        if (try_start(stage.name, demo)) return;
    start(live ? live->attempt.name() : assets_.stages.front().name, demo);
}

}  // namespace pushdown::screens
