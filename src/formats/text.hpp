// What the readers share for taking text apart and for wording errors. None of it minds the locale.
#pragma once

#include <charconv>
#include <optional>

#include "formats/file.hpp"

namespace pushdown {

inline constexpr std::string_view blanks = " \t\r\n";

/// What follows the byte order mark, if any. Refuses an empty file, and one that is not UTF-8 text.
std::string_view text_of(std::string_view bytes, const Path& file);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// In lower case, with its dot.
std::string extension_of(const Path& file);

/// A path from a file that was saved on any system.
Path written_path(std::string_view text);

/// Takes what comes before the first of the separators off `text`, and that separator too.
std::string_view take_until(std::string_view& text, std::string_view separators);

std::size_t line_at(std::string_view text, std::size_t offset);

/// Nothing unless all of the text is one number that fits.
template <class Whole>
std::optional<Whole> to_whole(std::string_view text, int base = 10) {
    Whole value{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<double> to_real(std::string_view text);

/// A value from a file, made fit for a message: in quotes, on one line, and cut short if long.
std::string quote(std::string_view value);

/// "a, b, c".
std::string listed(const auto& names) {
    std::string list;
    for (const auto& name : names) list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

/// The cause to give when a limit is passed.
std::string too_many(std::string_view things, std::size_t most);

}  // namespace pushdown
