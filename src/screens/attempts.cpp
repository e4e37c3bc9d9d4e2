#include "screens/attempts.hpp"

#include "screens/demo.hpp"

namespace pushdown::screens {

std::vector<Path> Attempts::late_files(std::string_view level) const try {
    if (!delay_of(assets_.built_in)) return {};  // All has come, so no map need be read.
    Map map = read_map(assets_.level(level), assets_);
    std::vector<Path> files = art_.cast_files(map.level);
    std::ranges::move(map.files, std::back_inserter(files));
    // The ending and the totals can then follow with no wait.
    if (const Stage* stage = assets_.stage(level);
        stage == &assets_.finale() || stage == &assets_.stages.back())
        std::ranges::move(art_.ending_files(), std::back_inserter(files));
    std::erase_if(files, [&](const Path& file) { return !delay_of(file); });
    return files;
} catch (const FileError&) {
    return {};  // Starting it says what is wrong.
}

void Attempts::start(std::string_view level, std::optional<Replay> replay) try {
    PlayableMap map = load_map(assets_, level);
    if (const auto lack = art_.packaged_fonts.lack_in(map.level, map.scenery)) notices_.warn(*lack);
    if (!live || live->attempt.name() != map.name)  // Not again at each retry.
        notices_.waiting.insert(notices_.waiting.end(), map.warnings.begin(), map.warnings.end());
    art_.keep_cast(map.level);
    live = LiveAttempt{std::move(map), tuning_, art_, replay};
} catch (const FileError&) {
    // After a broken edit, the last good version plays on.
    if (!live || live->attempt.name() != level) throw;
    live->restart(tuning_, std::move(replay));
}

bool Attempts::try_start(std::string_view level, std::optional<Replay> replay) try {
    if (!late_files(level).empty()) return false;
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
