// What the program does in a different way on Linux, on Windows and in a browser.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>

#include "formats/file.hpp"
#include "settings/bindings.hpp"

namespace pushdown::platform {

using Seconds = std::chrono::duration<double>;

/// Is given the time since the last frame. Gives the least time until the next, or nothing to stop.
using Frame = std::function<std::optional<Seconds>(Seconds elapsed)>;

using Instant = std::chrono::steady_clock::time_point;

/// When the next frame is due, after one that was `due` and `began`. Oversleeping is made up for,
/// but a stall earns no run of hurried frames.
inline Instant next_frame(Instant due, Instant began, Seconds frame_time) {
    return std::max(due + std::chrono::duration_cast<Instant::duration>(frame_time), began);
}

/// Call this first.
void set_up();

/// Beside the program in a build folder or a zip, and under share/ once installed.
Path built_in_assets();

/// One of the fonts that third_party/fonts.cmake packs.
Path font_file(std::string_view name);

/// Tells the user of the error that ends the program.
void report(const std::exception& error);

/// Whether standard error is a terminal, where a line can be written over.
bool errors_go_to_terminal();

/// Puts a file that was just saved where the user can reach it, and gives its name there.
Path hand_over(const Path& file);

/// False in a browser that cannot shake a pad.
bool can_rumble();

/// Call this each frame. A page lists the player's keys, and must not leave them to the browser,
/// nor any key that is about to be bound to `capturing`.
void claim_keys(const Layout<Key>& keys, std::optional<Button> capturing);

/// The main loop. In a browser it returns at once and the frames come later, so `frame` must own
/// all that it uses.
void run_frames(Frame frame);

}  // namespace pushdown::platform
