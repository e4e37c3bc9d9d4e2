// The page's half of this is packaging/web/page.js.
#ifdef __EMSCRIPTEN__
#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

#include <utility>

#include "platform/platform.hpp"

// SDL's audio calls these from JavaScript, where the linker cannot see it.
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall");

EM_JS(void, show_error, (const char* text), { Module.showError(UTF8ToString(text)); })
EM_JS(void, download, (const char* path, const char* name),
      { Module.handOver(UTF8ToString(path), UTF8ToString(name)); })

namespace pushdown::platform {
namespace {

struct Loop {
    Frame frame;
    double last_milliseconds = emscripten_performance_now();

    bool turn(double now) try {
        const std::chrono::duration<double, std::milli> elapsed{
            now - std::exchange(last_milliseconds, now)};
        return frame(elapsed).has_value();
    } catch (const std::exception& error) {
        report(error);
        return false;
    }
};

}  // namespace

void set_up() {
    // The browser paces the frames. SDL's imitation of vsync would spin inside each one.
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
}

void report(const std::exception& error) {
    show_error(error.what());
}

Path hand_over(const Path& file) {
    download(file.c_str(), file.filename().c_str());
    return file.filename();
}

void run_frames(Frame frame) {
    static std::optional<Loop> loop;
    loop.emplace(std::move(frame));
    emscripten_request_animation_frame_loop(
        [](double now, void*) {
            if (!loop->turn(now)) loop.reset();
            return loop.has_value();
        },
        nullptr);
}

}  // namespace pushdown::platform
#endif
