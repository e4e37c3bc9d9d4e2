// pushdown, with no command: the game in its window.
#include "app/app.hpp"
#include "app/output.hpp"
#include "inspector/bookmark.hpp"
#include "platform/platform.hpp"

namespace pushdown {
namespace {

/// Empty if the system has none to offer.
Path preference_folder() {
    const std::unique_ptr<char, Destroy<SDL_free>> folder{SDL_GetPrefPath("", "pushdown")};
    return to_path(folder ? folder.get() : "");
}

void require_outputs(const PlayCommand& command, const Assets& assets) {
    std::vector<Path> used;
    if (command.replay) used.push_back(*command.replay);
    if (command.ghost) used.push_back(*command.ghost);
    if (command.resume) {
        constexpr Output bookmark{"--resume", "a bookmark (to play a recording, use --replay)",
                                  inspector::is_bookmark};
        bookmark.require(*command.resume, used, assets);
        used.push_back(*command.resume);
    }
    constexpr Output recording{"--record", "a recording", is_recording};
    if (command.record) recording.require(*command.record, used, assets);
}

std::optional<Clock::Seconds> play_frame(App& app, Clock::Seconds elapsed) {
    try {
        app.frame(elapsed);
    } catch (const std::exception&) {
        app.finish();  // The recording of a fault is the one most worth having.
        throw;
    }
    if (app.running()) return app.frame_time();
    app.finish();
    return std::nullopt;
}

}  // namespace

void run(const PlayCommand& command, const Assets& assets) {
    require_outputs(command, assets);
    const auto app = std::make_shared<App>(command, assets, preference_folder());
    platform::run_frames([app](Clock::Seconds elapsed) { return play_frame(*app, elapsed); });
}

}  // namespace pushdown
