// Adds up the tune and the effects. SDL_mixer would do that too, but its channels clip when they
// overlap, it resamples every effect to four times its size, and it loads 18 more libraries.
#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "view/tune.hpp"

namespace pushdown {

struct Sound {
    std::vector<std::int16_t> samples;  ///< Mono, at the file's own rate.
    double pace = 1;                    ///< Samples for each frame of output.
};

struct Voice {
    const Sound* sound;
    double left;
    double right;
    double position = 0;

    bool over() const { return position + 1 >= static_cast<double>(sound->samples.size()); }

    void add_to(std::span<double> stereo) {
        for (std::size_t at = 0; at + 1 < stereo.size() && !over(); at += 2) {
            const auto index = static_cast<std::size_t>(position);
            const double from = sound->samples[index];
            const double part = position - static_cast<double>(index);
            const double sample = from + (sound->samples[index + 1] - from) * part;
            stereo[at] += sample * left;
            stereo[at + 1] += sample * right;
            position += sound->pace;
        }
    }
};

/// All that is sounding. It is shared with SDL's audio thread.
class Mixer {
public:
    /// Null is silence.
    void set_tune(std::unique_ptr<Tune> tune) {
        const std::scoped_lock lock{mutex_};
        tune_.swap(tune);
    }

    void set_tune_gain(double gain) { tune_gain_ = gain; }

    void start(const Voice& voice) {
        const std::scoped_lock lock{mutex_};
        if (voices_.size() == most_voices) voices_.erase(voices_.begin());
        voices_.push_back(voice);
    }

    void stop_voices() {
        const std::scoped_lock lock{mutex_};
        voices_.clear();
    }

    /// A buffer that would clip is turned down whole, which keeps the shape of its waves, and the
    /// level then creeps back.
    void mix(std::span<std::int16_t> stereo) {
        const std::scoped_lock lock{mutex_};
        sum_.assign(stereo.size(), 0);
        if (tune_) {
            tune_->read(stereo);
            std::ranges::transform(stereo, sum_.begin(), [gain = tune_gain_.load()](double sample) {
                return sample * gain;
            });
        }
        for (Voice& voice : voices_) voice.add_to(sum_);
        double peak = ceiling;
        for (const double sample : sum_) peak = std::max(peak, std::abs(sample));
        std::ranges::transform(sum_, stereo.begin(), [&](double sample) {
            limit_ = std::min(limit_ + limiter_recovery, ceiling / peak);
            return static_cast<std::int16_t>(sample * limit_);
        });
        std::erase_if(voices_, [](const Voice& voice) { return voice.over(); });
    }

private:
    static constexpr std::size_t most_voices = 16;
    static constexpr double ceiling = 0.9 * INT16_MAX;
    static constexpr double limiter_recovery = 1.0 / output_rate;  // all the way in half a second

    std::mutex mutex_;
    std::unique_ptr<Tune> tune_;
    std::atomic<double> tune_gain_ = 1;
    std::vector<Voice> voices_;
    std::vector<double> sum_;
    double limit_ = 1;
};

}  // namespace pushdown
