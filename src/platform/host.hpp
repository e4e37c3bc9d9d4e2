// Where the game runs, for the few choices that hang on it.
#pragma once

namespace pushdown::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// A browser mixes sound between frames, on the game's own thread, so a buffer must outlast one.
inline constexpr int sound_buffer_frames = in_browser ? 2048 : 512;

}  // namespace pushdown::platform
