// Sound effects and music. With no sound device, everything here still works, in silence.
#pragma once

#include <memory>
#include <span>

#include "formats/file.hpp"
#include "game/journal.hpp"
#include "settings/settings.hpp"

namespace pushdown {

enum class MenuSound : std::uint8_t { move, accept, back };

enum class MusicLevel : std::uint8_t { full, ducked };

class Audio {
public:
    /// Loads every effect from the folder's sounds/. A missing or broken one is a FileError.
    explicit Audio(const Path& assets);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(Event::Kind kind);
    void play(MenuSound sound);

    /// Plays one tick's events as heard from the camera's area: each kind once, the nearest.
    void play(std::span<const Event> events, const Box& camera);

    /// Loops music/NAME.ogg, and carries on if it already is. A bad file is a FileError.
    void play_music(std::string_view name);
    void stop_music();

    /// These two are cheap enough to call on every frame.
    void set_volumes(Volume music, Volume sound);
    void set_music_level(MusicLevel level);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace pushdown
