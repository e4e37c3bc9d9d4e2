#pragma once

#include "formats/file.hpp"
#include "game/cue.hpp"

namespace pushdown {

/// Copies the game's sounds into these assets. A new state may play one that is not made yet, and
/// no test should hear of that, so another takes its place.
inline void copy_sounds(const Path& assets) {
    namespace fs = std::filesystem;
    const Path sounds = assets / "sounds";
    fs::copy(to_path(PUSHDOWN_SOURCE_DIR "/assets/sounds"), sounds);
    for (const std::string_view name : SoundName::all()) {
        const Path file = sounds / (std::string{name} + ".wav");
        if (!fs::exists(file)) fs::copy(sounds / "jump.wav", file);
    }
}

}  // namespace pushdown
