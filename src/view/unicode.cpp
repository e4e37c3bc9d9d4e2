#include "view/unicode.hpp"

#include <bit>

namespace pushdown {
namespace {

bool is_among(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

/// Kana, kanji and their punctuation, at full or half width. Hangul breaks at spaces, like Latin.
bool is_ideographic(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff9f);
}

}  // namespace

char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xfffd;
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(first);
    if (length == 0) return first;
    if (length == 1 || length > 4) return replacement;
    char32_t character = first & 0x7fU >> length;
    for (int taken = 1; taken < length; ++taken, text.remove_prefix(1)) {
        if (text.empty() || (text.front() & 0xc0) != 0x80) return replacement;
        character = character << 6U | (text.front() & 0x3fU);
    }
    return character < 0x80 ? replacement : character;
}

bool is_invisible(char32_t character) {
    return is_among(character, U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff");
}

bool is_combining(char32_t character) {
    return character >= 0x300 && character <= 0x36f;
}

bool has_ideographs(std::string_view text) {
    while (!text.empty())
        if (is_ideographic(take_character(text))) return true;
    return false;
}

bool may_break(char32_t before, bool spaced, char32_t after) {
    // French sets these off with a space, and still keeps them on their word's line.
    if (before == U'«' || is_among(after, U"!?:;»")) return false;
    if (spaced) return true;
    constexpr std::u32string_view openers = U"([“‘（［｛「『【〈《〔｢";
    constexpr std::u32string_view closers =
        U")],.”’…‥–—、。，．・：；？！ー〜～々ゝゞヽヾ゛゜\u3099\u309a）］｝」』】〉》〕｡､｣ｰﾞﾟ"
        U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    if (is_among(before, openers) || is_among(after, closers) || is_combining(after)) return false;
    return is_among(before, U"–—\u200b") || is_ideographic(before) || is_ideographic(after);
}

}  // namespace pushdown
