// Checks the files in assets/, so it is part of `verify`: replacing a sound breaks no rule.
#include <SDL_mixer.h>

#include "audio/tape.hpp"

using namespace pushdown;

namespace {

/// One channel, as the open device would get it.
Samples decode(const Path& file) {
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{
        Mix_LoadWAV(to_text(file).c_str()), Mix_FreeChunk};
    REQUIRE(chunk != nullptr);
    const std::span stereo{reinterpret_cast<const Sint16*>(chunk->abuf),
                           chunk->alen / sizeof(Sint16)};
    Samples samples;
    for (std::size_t at = 0; at < stereo.size(); at += 2) samples.push_back(stereo[at]);
    return samples;
}

double decibels(double level) {
    return 20 * std::log10(level / SDL_MAX_SINT16);
}

double loudness(std::span<const int> samples) {
    return decibels(std::sqrt(energy(samples) / static_cast<double>(samples.size())));
}

int steepest_step(std::span<const int> samples) {
    int most = 0;
    for (std::size_t at = 1; at < samples.size(); ++at)
        most = std::max(most, std::abs(samples[at] - samples[at - 1]));
    return most;
}

}  // namespace

TEST_SUITE_BEGIN("verify" * doctest::skip());

TEST_CASE("every effect has headroom, is neither lost nor startling, and ends without a click") {
    const Tape device;
    for (const Path& file : std::filesystem::directory_iterator{shipped_assets() / "sounds"}) {
        CAPTURE(file);
        const Samples samples = decode(file);
        CHECK(decibels(peak(samples)) < -3);
        CHECK(loudness(samples) > -32);
        CHECK(loudness(samples) < -14);
        CHECK(std::abs(samples.back()) < 100);
    }
}

TEST_CASE("every tune has headroom, the same loudness, and a seam with no click") {
    const Tape device;
    for (const Path& file : std::filesystem::directory_iterator{shipped_assets() / "music"}) {
        CAPTURE(file);
        const Samples tune = decode(file);
        CHECK(decibels(peak(tune)) < -3);
        CHECK(std::abs(loudness(tune) + 20) < 1);

        constexpr std::size_t moment = tape_rate / 100;
        const std::span whole{tune};
        CHECK(std::abs(tune.front() - tune.back()) <=
              std::max(steepest_step(whole.first(moment)), steepest_step(whole.last(moment))));
    }
}

TEST_CASE("a tune starts again on the very next sample after its end") {
    Tape tape;
    const std::size_t length = decode(shipped_assets() / "music/boss.ogg").size();
    tape->play_music("boss");
    const Samples heard = tape.stop_after(static_cast<double>(length) / tape_rate + 2).left;
    const std::span played{heard};
    CHECK(std::ranges::equal(played.first(tape_rate), played.subspan(length, tape_rate)));
}

TEST_SUITE_END();
