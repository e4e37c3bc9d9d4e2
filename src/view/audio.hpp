// Sound effects and music. With no sound device, or in place of a bad file, there is silence.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "formats/file.hpp"
#include "game/journal.hpp"
#include "settings/settings.hpp"

namespace pushdown {

enum class MenuSound : std::uint8_t { move, accept, back };

enum class MusicLevel : std::uint8_t { full, ducked };

class Audio {
public:
    /// Loads every effect from the folder's sounds/.
    explicit Audio(const Path& assets);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(Event::Kind kind);
    void play(MenuSound sound);

    /// Plays one tick's events as heard from the camera's area: each kind once, the nearest.
    void play(std::span<const Event> events, const Box& camera);

    /// Loops music/NAME.ogg, and carries on if it already is.
    void play_music(std::string_view name);
    void stop_music();

    /// These two are cheap enough to call on every frame.
    void set_volumes(Volume music, Volume sound);
    void set_music_level(MusicLevel level);

    /// What was wrong with the files that were loaded since the last call.
    std::vector<std::string> take_problems();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace pushdown
