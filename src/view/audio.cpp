#include "view/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <map>
#include <set>
#include <utility>

#include "formats/text.hpp"
#include "platform/host.hpp"
#include "view/voices.hpp"

namespace pushdown {
namespace {

constexpr int buffer_frames = platform::sound_buffer_frames;
constexpr std::size_t most_file_bytes = std::size_t{64} << 20U;
constexpr double earshot = 4 * tile_size;  // beyond the edge of the picture
constexpr double widest_pan = 0.35;
constexpr double ducked_gain = 0.35;

constexpr std::array menu_sounds{"menu_move"_sound, "menu_accept"_sound, "menu_back"_sound};

/// Squared, so that the steps sound about even.
double gain(Volume volume) {
    const double share = static_cast<double>(volume.level) / Volume::most;
    return share * share;
}

SDL_RWops* reader(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

[[noreturn]] void refuse(const Path& file, std::string_view format) {
    throw FileError(file, "cannot be played as " + std::string{format} + ": " + SDL_GetError());
}

/// SDL has a hint for refusing such a file, but under sdl2-compat it has no effect.
bool is_cut_off(std::string_view wav) {
    for (std::uint64_t at = 12; at + 8 <= wav.size();) {
        const std::string_view header = wav.substr(static_cast<std::size_t>(at), 8);
        Uint32 length = 0;
        std::memcpy(&length, &header[4], sizeof length);
        at += std::uint64_t{8} + SDL_SwapLE32(length);
        if (header.starts_with("data")) return at > wav.size();
        at += at % 2;
    }
    return false;
}

Path sound_file(const AssetFolders& assets, std::string_view name) {
    return assets.find(Path{"sounds"} / name += ".wav");
}

Sound load_sound(const Path& file) {
    const std::string bytes = read_file(file, most_file_bytes);
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(reader(bytes), 1, &spec, &data, &size) == nullptr) refuse(file, "WAV");
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{data, SDL_FreeWAV};
    if (is_cut_off(bytes)) throw FileError(file, "cannot be played as WAV: its end is missing");

    SDL_AudioCVT to_mono{};
    if (SDL_BuildAudioCVT(&to_mono, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1,
                          spec.freq) < 0)
        refuse(file, "WAV");
    std::vector<Sint16> samples(std::size_t{size} * to_mono.len_mult / sizeof(Sint16) + 1);
    to_mono.buf = reinterpret_cast<Uint8*>(samples.data());
    to_mono.len = static_cast<int>(size);
    std::copy_n(data, size, to_mono.buf);
    if (SDL_ConvertAudio(&to_mono) < 0) refuse(file, "WAV");
    samples.resize(to_mono.len_cvt / sizeof(Sint16));
    return {std::move(samples), static_cast<double>(spec.freq) / output_rate};
}

using Sounds = std::map<SoundName, Sound>;

/// One that cannot be loaded is silent, and adds a problem.
Sounds load_sounds(const AssetFolders& assets, std::vector<std::string>& problems) {
    Sounds sounds;
    for (const std::string_view name : SoundName::all()) {
        Sound& sound = sounds[{name}];
        try {
            sound = load_sound(sound_file(assets, name));
        } catch (const FileError& error) {
            problems.push_back(
                fmt::format("the sound {} is silent: {}", quote(name), error.what()));
        }
    }
    return sounds;
}

class Speaker {
public:
    explicit Speaker(Voices& voices)
        : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
          open_(started_ &&
                Mix_OpenAudioDevice(output_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0) {
        if (open_) Mix_SetPostMix(mix, &voices);
    }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    ~Speaker() {
        if (open_) {
            Mix_SetPostMix(nullptr, nullptr);
            Mix_CloseAudio();
            Mix_Quit();
        }
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    bool open() const { return open_; }

private:
    static void SDLCALL mix(void* voices, Uint8* stream, int bytes) {
        static_cast<Voices*>(voices)->mix(
            {reinterpret_cast<Sint16*>(stream), bytes / sizeof(Sint16)});
    }

    bool started_;
    bool open_;
};

struct Tune {
    std::string name;
    std::string bytes;  ///< Decoded as it plays, so the audio thread never waits for the disk.
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music{nullptr, Mix_FreeMusic};
};

}  // namespace

std::vector<std::string> sound_problems(const AssetFolders& assets) {
    std::vector<std::string> problems;
    load_sounds(assets, problems);
    return problems;
}

struct Audio::Parts {
    AssetFolders assets;
    platform::Delays delay_of;
    Sounds sounds;
    Voices voices;
    Speaker speaker{voices};
    std::unique_ptr<Tune> tune;
    std::string late_tune;
    Volume music_volume;
    Volume sound_volume;
    MusicLevel music_level = MusicLevel::full;
    std::vector<std::string> problems;
    std::set<std::string> delays_told;

    bool is_late(const Path& file) {
        const auto delay = delay_of(file);
        if (delay && !delay->problem.empty() && delays_told.insert(delay->problem).second)
            problems.push_back(delay->problem);
        return delay.has_value();
    }

    /// `side` is from -1, the left, to 1.
    void start(SoundName name, double side = 0) {
        if (sounds.empty()) return;
        const double loudness = gain(sound_volume);
        voices.start({&sounds.at(name), loudness * (1 - std::max(side, 0.0) * widest_pan),
                      loudness * (1 + std::min(side, 0.0) * widest_pan)});
    }

    void apply_music_volume() const {
        const double share = music_level == MusicLevel::ducked ? ducked_gain : 1;
        Mix_VolumeMusic(static_cast<int>(std::ceil(gain(music_volume) * share * MIX_MAX_VOLUME)));
    }
};

Audio::Audio(const AssetFolders& assets, platform::Delays delay_of)
    : parts_(std::make_unique<Parts>()) {
    parts_->assets = assets;
    parts_->delay_of = std::move(delay_of);
}

void Audio::use(const AssetFolders& assets) {
    stop_music();
    parts_->voices.stop();
    parts_->assets = assets;
    parts_->sounds.clear();
}

Audio::~Audio() = default;

void Audio::keep_up() {
    const auto is_late = [&](std::string_view name) {
        return parts_->is_late(sound_file(parts_->assets, name));
    };
    if (parts_->sounds.empty() && std::ranges::none_of(SoundName::all(), is_late))
        parts_->sounds = load_sounds(parts_->assets, parts_->problems);
    if (!parts_->late_tune.empty()) play_music(std::exchange(parts_->late_tune, {}));
}

void Audio::play(SoundName sound) {
    parts_->start(sound);
}

void Audio::play(MenuSound sound) {
    play(menu_sounds.at(static_cast<std::size_t>(sound)));
}

void Audio::play(std::span<const PlayedCue> cues, const Box& camera) {
    std::map<SoundName, double> sides;
    for (const PlayedCue& cue : cues) {
        const bool close = camera.grown(earshot).overlaps(Box::around(cue.place, {}));
        if (cue.sound.text.empty() || (!close && cue.reach == Reach::nearby)) continue;
        const double side = (cue.place.x - camera.centre().x) / (camera.right - camera.left) * 2;
        double& nearest = sides.try_emplace(cue.sound, side).first->second;
        if (std::abs(side) < std::abs(nearest)) nearest = side;
    }
    for (const auto& [sound, side] : sides) parts_->start(sound, std::clamp(side, -1.0, 1.0));
}

void Audio::play_music(std::string_view name) {
    if (name.empty()) stop_music();
    if (name.empty() || (parts_->tune && parts_->tune->name == name)) return;
    const Path file = parts_->assets.tune(name);
    stop_music();
    if (parts_->is_late(file)) {
        parts_->late_tune = name;
        return;
    }
    auto tune = std::make_unique<Tune>();
    tune->name = name;
    try {
        tune->bytes = read_file(file, most_file_bytes);
        if (parts_->speaker.open()) {
            tune->music.reset(Mix_LoadMUSType_RW(reader(tune->bytes), MUS_OGG, 1));
            if (!tune->music || Mix_PlayMusic(tune->music.get(), -1) != 0)
                refuse(file, "Ogg Vorbis");
        }
    } catch (const FileError& error) {
        parts_->problems.emplace_back(error.what());
    }
    parts_->tune = std::move(tune);
}

void Audio::stop_music() {
    parts_->tune.reset();
    parts_->late_tune.clear();
}

void Audio::set_volumes(Volume music, Volume sound) {
    parts_->sound_volume = sound;
    if (std::exchange(parts_->music_volume, music) != music) parts_->apply_music_volume();
}

void Audio::set_music_level(MusicLevel level) {
    if (std::exchange(parts_->music_level, level) != level) parts_->apply_music_volume();
}

std::vector<std::string> Audio::take_problems() {
    return std::exchange(parts_->problems, {});
}

}  // namespace pushdown
