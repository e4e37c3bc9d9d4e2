#include "formats/tiled/layer_data.hpp"

#include <fmt/format.h>

#include <zstd.h>
#include <zstd_errors.h>

#include <utility>

#include "formats/base64.hpp"
#include "formats/inflate.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {
namespace {

constexpr std::string_view damaged_data = "the layer's compressed data is damaged or cut short";

// These readers stop one tile past the count that is wanted, which is enough to see too many.

std::vector<Gid> from_elements(Element data) {
    std::vector<Gid> gids;
    for (const Element tile : data.children("tile")) {
        const auto gid = tile.has("gid") ? to_whole<Gid>(tile.text("gid")) : 0;
        if (!gid) throw tile.must_be("gid", "a tile number");
        gids.push_back(*gid);
    }
    return gids;
}

std::vector<Gid> from_csv(Element data, std::size_t count) {
    const std::string_view all = data.content();
    std::vector<Gid> gids;
    gids.reserve(count);
    for (std::string_view rest = trimmed(all); !rest.empty() && gids.size() <= count;) {
        if (rest.starts_with("0,")) {  // Most are.
            rest.remove_prefix(2);
            gids.push_back(0);
            continue;
        }
        const std::string_view field = trimmed(take_until(rest, ","));
        const auto gid = to_whole<Gid>(field);
        if (!gid)
            throw data.error(fmt::format("{} is not a tile number", quote(field)),
                             field.data() - all.data());
        gids.push_back(*gid);
    }
    return gids;
}

std::vector<std::uint8_t> from_base64(Element data) {
    const std::string_view text = data.content();
    return pushdown::from_base64(text, Base64::standard, [&](std::size_t at) {
        if (text[at] != '=' && blanks.find(text[at]) == std::string_view::npos)
            throw data.error(fmt::format("{} is not base64", quote(text.substr(at, 8))), at);
    });
}

std::vector<std::uint8_t> from_zlib(Element data, std::span<const std::uint8_t> packed,
                                    std::size_t count) {
    auto bytes = inflated(packed, (count + 1) * sizeof(Gid));
    if (!bytes) throw data.error(damaged_data);
    return std::move(*bytes);
}

std::vector<std::uint8_t> from_zstd(Element data, std::span<const std::uint8_t> packed,
                                    std::size_t count) {
    std::vector<std::uint8_t> bytes((count + 1) * sizeof(Gid));
    const auto size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
    if (ZSTD_isError(size) != 0) throw data.error(damaged_data);
    bytes.resize(size);
    return bytes;
}

std::vector<Gid> from_bytes(std::span<const std::uint8_t> bytes) {
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t at = 0; at < gids.size() * sizeof(Gid); ++at)
        gids[at / sizeof(Gid)] |= Gid{bytes[at]} << (at % sizeof(Gid) * 8);
    return gids;
}

std::vector<Gid> decode(Element data, Element patch, std::size_t count) {
    const std::string_view encoding = data.text("encoding");
    const std::string_view compression = data.text("compression");
    if (encoding.empty()) return from_elements(patch);
    if (encoding == "csv") return from_csv(patch, count);
    if (encoding == "base64" && compression.empty()) return from_bytes(from_base64(patch));
    if (encoding == "base64" && (compression == "zlib" || compression == "gzip"))
        return from_bytes(from_zlib(patch, from_base64(patch), count));
    if (encoding == "base64" && compression == "zstd")
        return from_bytes(from_zstd(patch, from_base64(patch), count));
    throw data.error(
        fmt::format("cannot read layers saved as {}; in Map Properties, set Tile Layer "
                    "Format to CSV, or to Base64 (uncompressed, zlib, gzip or Zstandard)",
                    quote(encoding == "base64" ? compression : encoding)));
}

Rect size_of(Element element) {
    const Rect cells{0, 0, element.whole("width", 0, limits::map_tiles),
                     element.whole("height", 0, limits::map_tiles)};
    if (std::cmp_greater(std::int64_t{cells.width} * cells.height, limits::map_tiles))
        throw element.error(too_many("tiles", limits::map_tiles));
    return cells;
}

}  // namespace

std::vector<Patch> patches_of(Element map, Element layer) {
    const Element data = layer.child("data");
    std::vector<Patch> patches;
    for (const Element chunk : data.children("chunk")) {
        constexpr int furthest = limits::coordinate / limits::least_tile_side;
        Rect cells = size_of(chunk);
        cells.x = chunk.whole("x", -furthest, furthest);
        cells.y = chunk.whole("y", -furthest, furthest);
        patches.push_back({chunk, cells});
    }
    const bool is_blank = !data.child("tile") && trimmed(data.content()).empty();
    if (data && patches.empty() && !(is_blank && map.flag("infinite")))
        patches.push_back({data, size_of(layer)});
    return patches;
}

std::vector<Gid> read_gids(Element layer, const Patch& patch) {
    const std::size_t count = static_cast<std::size_t>(patch.cells.width) * patch.cells.height;
    std::vector<Gid> gids = decode(layer.child("data"), patch.element, count);
    if (gids.size() != count)
        throw patch.element.error(
            fmt::format("the layer {} should have {} x {} tiles here, but has {}",
                        quote(layer.text("name")), patch.cells.width, patch.cells.height,
                        gids.size() > count ? "more" : fmt::format("only {}", gids.size())));
    return gids;
}

}  // namespace pushdown::tiled
