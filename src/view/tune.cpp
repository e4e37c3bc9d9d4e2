#include "view/tune.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

constexpr ov_callbacks through_sdl{
    [](void* to, std::size_t size, std::size_t count, void* from) -> std::size_t {
        return SDL_RWread(static_cast<SDL_RWops*>(from), to, size, count);
    },
    [](void* from, ogg_int64_t offset, int whence) {
        return SDL_RWseek(static_cast<SDL_RWops*>(from), offset, whence) < 0 ? -1 : 0;
    },
    nullptr,
    [](void* from) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(from))); }};

/// A comment such as LOOPSTART=88200, which counts samples.
std::optional<ogg_int64_t> loop_tag(OggVorbis_File& ogg, std::string_view name) {
    const vorbis_comment& comments = *ov_comment(&ogg, 0);
    for (std::string_view comment :
         std::span{comments.user_comments, static_cast<std::size_t>(comments.comments)})
        if (lower_case(take_until(comment, "=")) == name)
            return to_whole<std::uint32_t>(trimmed(comment));
    return std::nullopt;
}

}  // namespace

struct Tune::Decoder {
    std::string bytes;
    std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source{
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose};
    OggVorbis_File ogg{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> opened{nullptr, ov_clear};
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> output{nullptr,
                                                                            SDL_FreeAudioStream};
    ogg_int64_t loop_start = 0;
    ogg_int64_t loop_end = 0;

    /// False at the end of the loop, and where the file is damaged.
    bool decode_block() {
        std::array<char, 4096> block;
        const ogg_int64_t frame_bytes = ogg_int64_t{2} * ov_info(&ogg, 0)->channels;
        const auto room = static_cast<int>(std::clamp<ogg_int64_t>(
            (loop_end - ov_pcm_tell(&ogg)) * frame_bytes, 0, std::ssize(block)));
        long count = OV_HOLE;
        while (count == OV_HOLE) count = ov_read(&ogg, block.data(), room, 0, 2, 1, nullptr);
        return count > 0 &&
               SDL_AudioStreamPut(output.get(), block.data(), static_cast<int>(count)) == 0;
    }
};

Tune::Tune(const Path& file) : decoder_(new Decoder{read_file(file, limits::audio_bytes)}) {
    const auto refusal = [&](const std::string& cause) {
        return FileError{file, "cannot be played as Ogg Vorbis: " + cause};
    };
    auto& [bytes, source, ogg, opened, output, loop_start, loop_end] = *decoder_;
    if (!source || ov_open_callbacks(source.get(), &ogg, nullptr, 0, through_sdl) != 0)
        throw refusal("it is in another format, or is damaged");
    opened.reset(&ogg);

    const vorbis_info& first = *ov_info(&ogg, 0);
    const ogg_int64_t length = ov_pcm_total(&ogg, -1);
    if (length <= 0) throw refusal("it holds no sound");
    if (first.rate > limits::tune_rate)
        throw refusal(too_many("samples a second", limits::tune_rate));
    for (int part = 1; part < ov_streams(&ogg); ++part)
        if (ov_info(&ogg, part)->rate != first.rate ||
            ov_info(&ogg, part)->channels != first.channels)
            throw refusal("its rate or its channels change part way through");
    output.reset(SDL_NewAudioStream(AUDIO_S16LSB, static_cast<Uint8>(first.channels),
                                    static_cast<int>(first.rate), AUDIO_S16SYS, 2, output_rate));
    if (!output) throw refusal(SDL_GetError());

    loop_start = loop_tag(ogg, "loopstart").value_or(0);
    loop_end = loop_tag(ogg, "loopend")
                   .value_or(loop_start + loop_tag(ogg, "looplength").value_or(length));
    loop_end = std::min(loop_end, length);
    if (loop_start >= loop_end) loop_start = 0, loop_end = length;
}

Tune::~Tune() = default;

void Tune::read(std::span<std::int16_t> stereo) {
    Decoder& decoder = *decoder_;
    const auto wanted = static_cast<int>(stereo.size_bytes());
    while (SDL_AudioStreamAvailable(decoder.output.get()) < wanted) {
        if (decoder.decode_block()) continue;
        if (ov_pcm_seek(&decoder.ogg, decoder.loop_start) != 0 || !decoder.decode_block()) break;
    }
    std::ranges::fill(stereo, 0);
    SDL_AudioStreamGet(decoder.output.get(), stereo.data(), wanted);
}

}  // namespace pushdown
