#pragma once

#include <doctest/doctest.h>

#include "formats/file.hpp"

/// The expression throws a FileError whose message holds the words.
#define CHECK_REFUSED(expression, words) \
    CHECK_THROWS_WITH_AS(expression, doctest::Contains(std::string(words).c_str()), FileError)

namespace pushdown {

inline std::string times(std::size_t count, std::string_view text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

/// The text with its first `from` changed.
inline std::string with(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace pushdown
