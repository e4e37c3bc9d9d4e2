// Records what Audio sends to the speakers, through SDL's disk driver.
#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include <cmath>
#include <cstring>

#include "support/temp_folder.hpp"
#include "view/audio.hpp"

namespace pushdown {

inline constexpr int tape_rate = 44100;

inline Path shipped_assets() {
    return to_path(PUSHDOWN_SOURCE_DIR "/assets");
}

using Samples = std::vector<int>;

inline int peak(std::span<const int> samples) {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

inline double energy(std::span<const int> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return sum;
}

class Tape {
public:
    /// Both start at the first sound.
    struct Channels {
        Samples left;
        Samples right;
    };

    explicit Tape(const Path& assets = shipped_assets(),
                  platform::Delays delay_of = platform::delay_of) {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", to_text(file_).c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
        audio_.emplace(AssetFolders{assets}, std::move(delay_of)).keep_up();
    }

    Audio* operator->() { return &*audio_; }

    /// Waits for that much sound, however long the machine takes to make it.
    void roll(double seconds) const {
        constexpr double buffered = 0.1;
        const auto goal = std::filesystem::file_size(file_) +
                          static_cast<std::size_t>((seconds + buffered) * tape_rate * frame_bytes);
        while (std::filesystem::file_size(file_) < goal) SDL_Delay(1);
    }

    Channels stop_after(double seconds) {
        roll(seconds);
        audio_.reset();
        const std::string bytes = read_file(file_, std::size_t{1} << 30U);
        Channels heard;
        for (std::size_t at = 0; at + frame_bytes <= bytes.size(); at += frame_bytes) {
            std::array<Sint16, 2> frame{};
            std::memcpy(frame.data(), &bytes[at], frame_bytes);
            if (heard.left.empty() && frame[0] == 0 && frame[1] == 0) continue;
            heard.left.push_back(frame[0]);
            heard.right.push_back(frame[1]);
        }
        return heard;
    }

private:
    static constexpr std::size_t frame_bytes = 2 * sizeof(Sint16);

    TempFolder folder_;
    Path file_ = folder_ / "tape.raw";
    std::optional<Audio> audio_;
};

}  // namespace pushdown
