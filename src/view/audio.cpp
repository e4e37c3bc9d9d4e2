#include "view/audio.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <map>
#include <set>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "platform/host.hpp"
#include "view/mixer.hpp"

namespace pushdown {
namespace {

constexpr double earshot = 4 * tile_size;  // beyond the edge of the picture
constexpr double widest_pan = 0.35;
constexpr double ducked_gain = 0.35;

constexpr std::array menu_sounds{"menu_move"_sound, "menu_accept"_sound, "menu_back"_sound};

/// Squared, so that the steps sound about even.
double gain(Volume volume) {
    const double share = static_cast<double>(volume.level) / Volume::most;
    return share * share;
}

[[noreturn]] void refuse_wav(const Path& file, const char* cause = SDL_GetError()) {
    throw FileError(file, fmt::format("cannot be played as WAV: {}", cause));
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
    const std::string bytes = read_file(file, limits::audio_bytes);
    SDL_RWops* source = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(source, 1, &spec, &data, &size) == nullptr) refuse_wav(file);
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{data, SDL_FreeWAV};
    if (is_cut_off(bytes)) refuse_wav(file, "its end is missing");

    SDL_AudioCVT to_mono{};
    if (SDL_BuildAudioCVT(&to_mono, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1,
                          spec.freq) < 0)
        refuse_wav(file);
    std::vector<Sint16> samples(std::size_t{size} * to_mono.len_mult / sizeof(Sint16) + 1);
    to_mono.buf = reinterpret_cast<Uint8*>(samples.data());
    to_mono.len = static_cast<int>(size);
    std::copy_n(data, size, to_mono.buf);
    if (SDL_ConvertAudio(&to_mono) < 0) refuse_wav(file);
    samples.resize(to_mono.len_cvt / sizeof(Sint16));
    samples.shrink_to_fit();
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

}  // namespace

class Speaker {
public:
    explicit Speaker(Mixer& mixer) : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        const SDL_AudioSpec wanted{.freq = output_rate,
                                   .format = AUDIO_S16SYS,
                                   .channels = 2,
                                   .samples = platform::sound_buffer_frames,
                                   .callback = mix,
                                   .userdata = &mixer};
        if (started_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    ~Speaker() {
        if (device_ != 0) SDL_CloseAudioDevice(device_);
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

private:
    static void SDLCALL mix(void* mixer, Uint8* stream, int bytes) {
        static_cast<Mixer*>(mixer)->mix(
            {reinterpret_cast<Sint16*>(stream), bytes / sizeof(Sint16)});
    }

    bool started_;
    SDL_AudioDeviceID device_ = 0;
};

std::vector<std::string> sound_problems(const AssetFolders& assets) {
    std::vector<std::string> problems;
    load_sounds(assets, problems);
    return problems;
}

struct Audio::Parts {
    AssetFolders assets;
    platform::Delays delay_of;
    Sounds sounds;
    Mixer mixer;
    Speaker speaker{mixer};
    std::string tune;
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
        mixer.start({&sounds.at(name), loudness * (1 - std::max(side, 0.0) * widest_pan),
                     loudness * (1 + std::min(side, 0.0) * widest_pan)});
    }

    void apply_music_volume() {
        const double share = music_level == MusicLevel::ducked ? ducked_gain : 1;
        mixer.set_tune_gain(gain(music_volume) * share);
    }
};

Audio::Audio(const AssetFolders& assets, platform::Delays delay_of)
    : parts_(std::make_unique<Parts>()) {
    parts_->assets = assets;
    parts_->delay_of = std::move(delay_of);
}

void Audio::use(const AssetFolders& assets) {
    stop_music();
    parts_->mixer.stop_voices();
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
    if (name.empty() || parts_->tune == name) return;
    const Path file = parts_->assets.tune(name);
    stop_music();
    if (parts_->is_late(file)) {
        parts_->late_tune = name;
        return;
    }
    parts_->tune = name;
    try {
        parts_->mixer.set_tune(std::make_unique<Tune>(file));
    } catch (const FileError& error) {
        parts_->problems.emplace_back(error.what());
    }
}

void Audio::stop_music() {
    parts_->mixer.set_tune(nullptr);
    parts_->tune.clear();
    parts_->late_tune.clear();
}

void Audio::set_volumes(Volume music, Volume sound) {
    parts_->sound_volume = sound;
    parts_->music_volume = music;
    parts_->apply_music_volume();
}

void Audio::set_music_level(MusicLevel level) {
    parts_->music_level = level;
    parts_->apply_music_volume();
}

std::vector<std::string> Audio::take_problems() {
    return std::exchange(parts_->problems, {});
}

}  // namespace pushdown
