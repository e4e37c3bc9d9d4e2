#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <sstream>

namespace pushdown {

std::string_view text_of(std::string_view bytes, const Path& file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    if (bytes.empty()) throw FileError(file, "the file is empty");
    if (bytes.find('\0') != std::string_view::npos)
        throw FileError(file, "the file is UTF-16 or is not text; save it as UTF-8");
    return bytes;
}

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char letter) {
        return letter <= ' ' && blanks.find(letter) != std::string_view::npos;
    };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    static const auto& ascii = std::use_facet<std::ctype<char>>(std::locale::classic());
    ascii.tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::string extension_of(const Path& file) {
    return lower_case(to_text(file.extension()));
}

Path written_path(std::string_view text) {
    std::string written{text};
    std::ranges::replace(written, '\\', '/');
    return to_path(written);
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view first(text.begin(), std::ranges::find_first_of(text, separators));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

// A stream, because libc++ has no from_chars for doubles before version 20.
std::optional<double> to_real(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::string quote(std::string_view value) {
    constexpr std::size_t longest = 80;
    std::string shown = "\"";
    for (const char letter : value) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continues_a_letter = (byte & 0xc0U) == 0x80U;
        if (shown.size() > longest + (continues_a_letter ? 3 : 0)) return shown + "...\"";
        shown += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
    }
    return shown + '"';
}

std::string too_many(std::string_view things, std::size_t most) {
    return fmt::format("too many {}: the limit is {}", things, most);
}

}  // namespace pushdown
