#include "screens/attempts.hpp"

#include "screens/demo.hpp"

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
    const Script recording = read_script(assets_.attract());
    if (std::ranges::none_of(assets_.stages,
                             [&](const Stage& stage) { return try_start(stage.name); }))
        start(live ? live->attempt.name() : assets_.stages.front().name);
    if (!demo_ || !demo_->is_for(recording, live->attempt))
        demo_ = std::make_shared<Demo>(recording, live->attempt);
    live->restart(tuning_, Replay{demo_->script(), assets_.attract()});
}

void Attempts::step_demo() {
    if (live->attempt.edited_after() || demo_->tuning() != tuning_) start_demo();
    demo_->work();
    live->step({}, {});
}

}  // namespace pushdown::screens
