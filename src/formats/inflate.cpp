#include "formats/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace pushdown {

std::optional<std::vector<std::uint8_t>> inflated(std::span<const std::uint8_t> packed,
                                                  std::size_t most) {
    std::vector<std::uint8_t> bytes(most);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());

    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    const bool ended =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!ended && stream.avail_out > 0) return std::nullopt;
    bytes.resize(stream.total_out);
    return bytes;
}

std::vector<std::uint8_t> deflated(const std::vector<std::vector<std::uint8_t>>& parts) {
    z_stream stream{};
    // Filtered, because in small data most short matches are chance, and cost more than they save.
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL,
                     Z_FILTERED) != Z_OK)
        throw std::bad_alloc{};
    std::vector<std::uint8_t> packed;
    std::array<std::uint8_t, 4096> chunk{};
    for (const std::vector<std::uint8_t>& part : parts) {
        stream.next_in = part.data();
        stream.avail_in = static_cast<uInt>(part.size());
        do {
            stream.next_out = chunk.data();
            stream.avail_out = chunk.size();
            deflate(&stream, &part == &parts.back() ? Z_FINISH : Z_BLOCK);
            packed.insert(packed.end(), chunk.data(), stream.next_out);
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
    return packed;
}

}  // namespace pushdown
