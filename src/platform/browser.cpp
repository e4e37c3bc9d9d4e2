// The page's half of this is in packaging/web/, where page.js fills in `Module`.
#ifdef __EMSCRIPTEN__
#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <fmt/format.h>

#include <array>
#include <utility>

#include "platform/delay.hpp"
#include "platform/input.hpp"
#include "platform/platform.hpp"

// SDL's audio calls these from JavaScript, where the linker cannot see it.
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall");

EM_JS(void, show_error, (const char* text), { Module.showError(UTF8ToString(text)); })
EM_JS(void, download, (const char* path, const char* name),
      { Module.handOver(UTF8ToString(path), UTF8ToString(name)); })

EM_JS_DEPS(page_text, "$stringToUTF8");
EM_JS(bool, is_late, (const char* path), { return Module.arrival.hurry(UTF8ToString(path)); })
EM_JS(void, read_problem, (const char* path, char* text, int size),
      { stringToUTF8(Module.arrival.problemWith(UTF8ToString(path)), text, size); })
EM_JS(void, read_legend, (int scancode, char* text, int size),
      { stringToUTF8(Module.keys.legend(scancode), text, size); })
EM_JS(void, list_keys, (const char* lines), { Module.keys.bind(UTF8ToString(lines)); })
EM_JS(void, expect_typing, (bool typing), { Module.expectTyping(typing); })

EM_JS(bool, pad_is, (int device, const char* family),
      { return Module.pads.isOf(device, UTF8ToString(family)); })
EM_JS(bool, has_rumble, (), { return Module.pads.canRumble; })
EM_JS(void, shake_pad, (int device, double strength, int milliseconds),
      { Module.pads.rumble(device, strength, milliseconds); })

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

/// The pad's place among those plugged in, oldest first, or -1 once it is pulled out.
int device_index(SDL_GameController* pad) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
    int index = SDL_NumJoysticks() - 1;
    while (index >= 0 && SDL_JoystickGetDeviceInstanceID(index) != id) --index;
    return index;
}

}  // namespace

void set_up() {
    // The browser paces the frames. SDL's imitation of vsync would spin inside each one.
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
}

void report(const std::exception& error) {
    show_error(error.what());
}

Path built_in_assets() {
    return "/assets";
}

Path font_file(std::string_view name) {
    return Path{"/fonts"} / name;
}

std::optional<Delay> delay_of(const Path& file) {
    const Path whole = absolute(file).lexically_normal();
    if (!is_late(whole.c_str())) return std::nullopt;
    std::array<char, 256> problem{};
    read_problem(whole.c_str(), problem.data(), problem.size());
    return Delay{problem.data()};
}

bool errors_go_to_terminal() {
    return false;
}

Path hand_over(const Path& file) {
    download(file.c_str(), file.filename().c_str());
    return file.filename();
}

std::string legend(SDL_Scancode key) {
    std::array<char, 8> text{};
    read_legend(key, text.data(), text.size());
    return text.data();
}

void claim_keys(const Layout<Key>& keys, std::optional<Button> capturing) {
    expect_typing(capturing || SDL_IsTextInputActive() == SDL_TRUE);
    static Layout<Key> listed;
    if (keys == listed) return;
    listed = keys;
    std::string lines;
    for (const Button button : all_buttons)
        for (const Key key : keys[button])
            lines +=
                fmt::format("{}\t{}\t{}\t{}\n", name(button), label(button), static_cast<int>(key),
                            SDL_GetScancodeName(static_cast<SDL_Scancode>(key)));
    list_keys(lines.c_str());
}

SDL_GameControllerType pad_type(SDL_GameController* pad) {
    const int device = device_index(pad);
    if (pad_is(device, "playstation")) return SDL_CONTROLLER_TYPE_PS4;
    if (pad_is(device, "nintendo")) return SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
    return SDL_CONTROLLER_TYPE_UNKNOWN;
}

bool can_rumble() {
    return has_rumble();
}

void rumble(SDL_GameController* pad, double strength, std::chrono::milliseconds duration) {
    shake_pad(device_index(pad), strength, static_cast<int>(duration.count()));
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
