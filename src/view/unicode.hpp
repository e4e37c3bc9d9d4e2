// The little of Unicode that short signs need.
#pragma once

#include <string_view>

namespace pushdown {

/// Takes the first character off UTF-8 text. A byte that starts none gives U+FFFD.
char32_t take_character(std::string_view& text);

/// Such as a zero-width space or a soft hyphen.
bool is_invisible(char32_t character);

/// An accent that is typed after its letter, as macOS does in file names.
bool is_combining(char32_t character);

/// Kana, kanji or their punctuation.
bool has_ideographs(std::string_view text);

/// Whether a line may end between two characters, which may have had blanks between them. Japanese
/// and Chinese break nearly anywhere, but no line starts with a closing mark or a small kana.
bool may_break(char32_t before, bool spaced, char32_t after);

}  // namespace pushdown
