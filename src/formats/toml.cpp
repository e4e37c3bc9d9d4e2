#include "formats/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {

toml::table parse_toml(std::string_view text, const Path& file) {
    // toml++ frees nested tables by recursion, and sets no limit on dotted keys.
    const auto nests = [](char mark) { return mark == '.' || mark == '[' || mark == '{'; };
    if (std::cmp_greater(std::ranges::count_if(text, nests), limits::toml_marks))
        throw FileError(file, too_many("dots and brackets", limits::toml_marks));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw FileError(
            file, error.source().begin.line,
            fmt::format("cannot read {}: {}", quote(trimmed(line_of(text, error.source()))),
                        error.description()));
    }
}

std::string_view line_of(std::string_view text, const toml::source_region& place) {
    for (std::size_t line = 1; line < place.begin.line; ++line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return take_until(text, "\n");
}

}  // namespace pushdown
