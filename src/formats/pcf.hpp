// A bitmap font in X11's Portable Compiled Format, indexed by Unicode, and gzipped or not.
#pragma once

#include <optional>

#include "formats/image.hpp"

namespace pushdown {

struct Glyph {
    Image image;   ///< White where it is inked, and clear elsewhere.
    Point corner;  ///< The image's top left, from the pen on the baseline.
    int advance = 0;
};

/// Both functions throw a FileError if the font is damaged.
class PcfFont {
public:
    explicit PcfFont(Path file);

    std::optional<Glyph> glyph(char32_t character) const;

private:
    struct Table {
        std::size_t start = 0;  ///< After its format.
        std::size_t format = 0;
    };

    [[noreturn]] void fail(std::string_view cause) const;
    std::size_t little_endian(std::size_t at) const;
    std::size_t number(std::size_t at, std::size_t size) const;
    Table table(std::size_t type) const;
    std::optional<std::size_t> index_of(char32_t character) const;

    Path file_;
    std::vector<std::uint8_t> bytes_;
    Table metrics_;
    Table bitmaps_;
    Table encodings_;
};

}  // namespace pushdown
