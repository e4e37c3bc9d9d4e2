#include "formats/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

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

}  // namespace pushdown
