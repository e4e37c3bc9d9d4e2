// Sound effects and music. With no sound device, or in place of a bad file, there is silence.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "formats/asset_folders.hpp"
#include "formats/file.hpp"
#include "game/journal.hpp"
#include "platform/delay.hpp"
#include "settings/settings.hpp"

namespace pushdown {

enum class MenuSound : std::uint8_t { move, accept, back };

enum class MusicLevel : std::uint8_t { full, ducked };

/// A message for each sound that the game can play, and that is missing or broken.
std::vector<std::string> sound_problems(const AssetFolders& assets);

class Audio {
public:
    explicit Audio(const AssetFolders& assets, platform::Delays delay_of = platform::delay_of);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Goes silent, and takes all sounds and tunes from these folders.
    void use(const AssetFolders& assets);

    /// Call each tick. It loads the effects from sounds/, which are silent until then, and starts a
    /// tune that has come late.
    void keep_up();

    void play(SoundName sound);
    void play(MenuSound sound);

    /// Plays one tick's cues as heard from the camera's area: each sound once, the nearest.
    void play(std::span<const PlayedCue> cues, const Box& camera);

    /// Loops music/NAME.ogg, and carries on if it already is. An empty name is silence.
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
