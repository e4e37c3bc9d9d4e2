// Checks the files in assets/, so it is part of `verify`: replacing a sound breaks no rule.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/tape.hpp"

using namespace pushdown;

namespace {

Samples decode_sound(const Path& file) {
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    REQUIRE(SDL_LoadWAV(to_text(file).c_str(), &spec, &data, &size) != nullptr);
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{data, SDL_FreeWAV};
    REQUIRE(spec.format == AUDIO_S16SYS);
    const std::span samples{reinterpret_cast<const Sint16*>(data), size / sizeof(Sint16)};
    return {samples.begin(), samples.end()};
}

/// Its first channel.
Samples decode_tune(const Path& file) {
    OggVorbis_File ogg;
    REQUIRE(ov_fopen(to_text(file).c_str(), &ogg) == 0);
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner{&ogg, ov_clear};
    REQUIRE(ov_info(&ogg, 0)->rate == tape_rate);
    Samples samples;
    float** channels = nullptr;
    while (const long count = std::max(0L, ov_read_float(&ogg, &channels, 4096, nullptr)))
        for (const float sample : std::span{*channels, static_cast<std::size_t>(count)})
            samples.push_back(static_cast<int>(sample * SDL_MAX_SINT16));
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
    for (const Path& file : std::filesystem::directory_iterator{shipped_assets() / "sounds"}) {
        CAPTURE(file);
        const Samples samples = decode_sound(file);
        CHECK(decibels(peak(samples)) < -3);
        CHECK(loudness(samples) > -32);
        CHECK(loudness(samples) < -14);
        CHECK(std::abs(samples.back()) < 100);
    }
}

TEST_CASE("every tune has headroom, the same loudness, and a seam with no click") {
    for (const Path& file : std::filesystem::directory_iterator{shipped_assets() / "music"}) {
        CAPTURE(file);
        const Samples tune = decode_tune(file);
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
    const std::size_t length = decode_tune(shipped_assets() / "music/boss.ogg").size();
    tape->play_music("boss");
    const Samples heard = tape.stop_after(static_cast<double>(length) / tape_rate + 2).left;
    const std::span played{heard};
    CHECK(std::ranges::equal(played.first(tape_rate), played.subspan(length, tape_rate)));
}

TEST_SUITE_END();
