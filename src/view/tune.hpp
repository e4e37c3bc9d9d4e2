// An Ogg Vorbis file, decoded as it plays, round and round.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "formats/file.hpp"

namespace pushdown {

inline constexpr int output_rate = 44100;

class Tune {
public:
    /// Reads the whole file, so that the audio thread never waits for the disk.
    explicit Tune(const Path& file);
    Tune(const Tune&) = delete;
    Tune& operator=(const Tune&) = delete;
    ~Tune();

    /// Fills it with the next samples, at the output's rate. What cannot be decoded is silence.
    void read(std::span<std::int16_t> stereo);

private:
    struct Decoder;

    std::unique_ptr<Decoder> decoder_;
};

}  // namespace pushdown
