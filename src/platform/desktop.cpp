#ifndef __EMSCRIPTEN__
#include <SDL_filesystem.h>
#include <SDL_keyboard.h>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <memory>
#include <thread>
#include <utility>

#include "platform/delay.hpp"
#include "platform/input.hpp"
#include "platform/platform.hpp"

#ifdef _WIN32
#include <SDL_events.h>
#include <SDL_messagebox.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace pushdown::platform {

#ifdef _WIN32
namespace {

bool connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

bool has_terminal = false;

/// Windows ends the program as soon as the handler returns, so it waits for the game to save.
void quit_with_terminal() {
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            if (event != CTRL_CLOSE_EVENT) return FALSE;
            SDL_Event quit{SDL_QUIT};
            SDL_PushEvent(&quit);
            Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

}  // namespace

// The program is built to open no console, and so Windows leaves it without its terminal's too.
void set_up() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    has_terminal = attached || connected(stderr);
    for (std::FILE* stream : {stdout, stderr}) {
        if (connected(stream)) {
            _setmode(_fileno(stream), _O_BINARY);  // A trace has the same bytes on every system.
        } else {
#ifndef _UCRT
            stream->_file = _open("NUL", _O_WRONLY);  // Wine reopens only a stream that is open.
#endif
            std::freopen(attached ? "CONOUT$" : "NUL", "w+", stream);
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }
}

void report(const std::exception& error) {
    fmt::print(stderr, "pushdown: {}\n", error.what());
    if (!has_terminal)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pushdown cannot go on", error.what(),
                                 nullptr);
}
#else
namespace {

/// SDL makes a request to quit of SIGTERM, but not of SIGHUP. Under nohup it stays ignored.
void quit_with_terminal() {
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

}  // namespace

void set_up() {}

void report(const std::exception& error) {
    std::fprintf(stderr, "pushdown: %s\n", error.what());
}
#endif

namespace {

Path beside_program(const Path& name, const Path& once_installed) {
    const std::unique_ptr<char, void (*)(void*)> base{SDL_GetBasePath(), SDL_free};
    const Path folder = to_path(base ? base.get() : "");
    return (folder / (is_directory(folder / name) ? name : once_installed)).lexically_normal();
}

}  // namespace

Path built_in_assets() {
    // In a build folder it is a link, and a map that names the real folder must be seen to be in
    // it.
    return weakly_canonical(beside_program("assets", PUSHDOWN_INSTALLED_ASSETS));
}

Path font_file(std::string_view name) {
    return beside_program("fonts", PUSHDOWN_INSTALLED_ASSETS "/fonts") / name;
}

std::optional<Delay> delay_of(const Path&) {
    return std::nullopt;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

Path hand_over(const Path& file) {
    return file;
}

std::string legend(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

void claim_keys(const Layout<Key>&, std::optional<Button>) {}

SDL_GameControllerType pad_type(SDL_GameController* pad) {
    return SDL_GameControllerGetType(pad);
}

bool can_rumble() {
    return true;
}

void rumble(SDL_GameController* pad, double strength, std::chrono::milliseconds duration) {
    const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
    SDL_GameControllerRumble(pad, motor, motor, static_cast<Uint32>(duration.count()));
}

void run_frames(Frame frame) {  // NOLINT(performance-unnecessary-value-param): a browser keeps it.
    quit_with_terminal();
    using Time = std::chrono::steady_clock;
    // No time has passed at the first frame, so it waits for no tick.
    for (auto now = Time::now(), last = now, due = now;; now = Time::now()) {
        const auto wait = frame(now - std::exchange(last, now));
        if (!wait) return;
        // Vsync may be reported and still not hold the frame back, so this does.
        due = next_frame(due, now, *wait);
        std::this_thread::sleep_until(due);
    }
}

}  // namespace pushdown::platform
#endif
