// pushdown, with no command: the main loop.
#include <thread>

#include "app/app.hpp"

namespace pushdown {
namespace {

/// Empty if the system has none to offer.
Path preference_folder() {
    const std::unique_ptr<char, Destroy<SDL_free>> folder{SDL_GetPrefPath("", "pushdown")};
    return to_path(folder ? folder.get() : "");
}

void loop(App& app) {
    using Time = std::chrono::steady_clock;
    auto last = Time::now();
    auto due = last;
    while (app.running()) {
        const auto now = Time::now();
        app.frame(now - std::exchange(last, now));
        // Vsync may be reported and still not hold the frame back, so this does.
        due = std::max(due + std::chrono::duration_cast<Time::duration>(app.frame_time()), now);
        std::this_thread::sleep_until(due);
    }
}

}  // namespace

void run(const PlayCommand& command, const Assets& assets) {
    App app{command, assets, preference_folder()};
    try {
        loop(app);
    } catch (const std::exception&) {
        app.finish();  // The recording of a fault is the one most worth having.
        throw;
    }
    app.finish();
}

}  // namespace pushdown
