#include "formats/pcf.hpp"

#include <utility>

#include "formats/inflate.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {

PcfFont::PcfFont(Path file) : file_(std::move(file)) {
    const std::string stored = read_file(file_, limits::font_bytes);
    bytes_.assign(stored.begin(), stored.end());
    if (stored.starts_with("\x1f\x8b")) {
        const std::size_t size = little_endian(stored.size() - 4);  // Gzip ends with it.
        if (size > limits::font_bytes) fail(too_many("bytes", limits::font_bytes));
        bytes_ = inflated(bytes_, size + 1).value_or(std::vector<std::uint8_t>{});
    }
    if (number(0, 4) != 0x01666370) fail("this is not a PCF font");
    metrics_ = table(1U << 2U);
    bitmaps_ = table(1U << 3U);
    encodings_ = table(1U << 5U);
}

void PcfFont::fail(std::string_view cause) const {
    throw FileError(file_, cause);
}

std::size_t PcfFont::number(std::size_t at, std::size_t size) const {
    if (at > bytes_.size() || size > bytes_.size() - at) fail("the font is damaged or cut short");
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < size; ++byte) value = value << 8U | bytes_[at + byte];
    return value;
}

std::size_t PcfFont::little_endian(std::size_t at) const {
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) value |= number(at + byte, 1) << (8 * byte);
    return value;
}

// The list of tables has a type, a format, a size and a place for each.
PcfFont::Table PcfFont::table(std::size_t type) const {
    constexpr std::size_t most_significant_first = 0xc;  // Both bytes and bits.
    for (std::size_t entry = 0; entry < little_endian(4); ++entry) {
        if (little_endian(8 + 16 * entry) != type) continue;
        const std::size_t start = little_endian(8 + 16 * entry + 12);
        const std::size_t format = little_endian(start);
        if ((format & most_significant_first) != most_significant_first)
            fail("the font is little-endian; make it with bdftopcf -m -M");
        return {start + 4, format};
    }
    fail("the font lacks a table");
}

// A grid of indices, with a row for each high byte and a column for each low one.
std::optional<std::size_t> PcfFont::index_of(char32_t character) const {
    const auto field = [&](std::size_t index) { return number(encodings_.start + 2 * index, 2); };
    const std::size_t column = character & 0xffU;
    const std::size_t row = character >> 8U;
    if (column < field(0) || column > field(1) || row < field(2) || row > field(3))
        return std::nullopt;
    const std::size_t index =
        field(5 + (row - field(2)) * (field(1) - field(0) + 1) + column - field(0));
    return index == 0xffff ? std::nullopt : std::optional{index};
}

std::optional<Glyph> PcfFont::glyph(char32_t character) const {
    const auto index = index_of(character);
    if (!index) return std::nullopt;

    enum Metric : std::uint8_t { left, right, advance, ascent, descent };
    const bool compressed = (metrics_.format & 0x100U) != 0;
    const auto metric = [&](std::size_t which) -> int {
        if (compressed)
            return static_cast<int>(number(metrics_.start + 2 + 5 * *index + which, 1)) - 0x80;
        return static_cast<std::int16_t>(number(metrics_.start + 4 + 12 * *index + 2 * which, 2));
    };
    Glyph glyph{{metric(right) - metric(left), metric(ascent) + metric(descent)},
                {metric(left), -metric(ascent)},
                metric(advance)};
    Image& image = glyph.image;
    for (const int side : {image.width, image.height, glyph.advance})
        if (side < 0 || side > limits::glyph_side)
            fail(too_many("pixels across a glyph", limits::glyph_side));

    // A count, each glyph's offset, four sizes, and then the bits, in padded rows.
    const std::size_t bits = bitmaps_.start + 4 * (1 + number(bitmaps_.start, 4) + 4) +
                             number(bitmaps_.start + 4 * (1 + *index), 4);
    const std::size_t padding = std::size_t{1} << (bitmaps_.format & 3U);
    const std::size_t pitch = (image.width + 8 * padding - 1) / (8 * padding) * padding;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.pixels.push_back(
                (number(bits + y * pitch + x / 8, 1) & 0x80U >> x % 8) != 0 ? 0xffffffffU : 0);
    return glyph;
}

}  // namespace pushdown
