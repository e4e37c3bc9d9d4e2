#include "view/packaged_fonts.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/blend.hpp"
#include "formats/text.hpp"
#include "view/unicode.hpp"

namespace pushdown {
namespace {

constexpr std::string_view small_letters = "5x8.pcf.gz";

// Latin, Greek, Cyrillic and symbols, with capitals and small letters as tall as the game's own.
constexpr std::string_view normal_letters = "6x12.pcf.gz";

// A pixel taller, but with Vietnamese and half-width kana.
constexpr std::string_view rare_letters = "6x13.pcf.gz";

constexpr std::string_view kana_and_kanji = "12x13ja.pcf.gz";

bool is_inked(const Image& image, int x, int y) {
    return x >= 0 && x < image.width && y >= 0 && y < image.height &&
           image.pixels[y * image.width + x] != 0;
}

/// A blank is left as it is.
Glyph cut_to_ink(Glyph glyph) {
    Point least{glyph.image.width, glyph.image.height};
    Point most;
    for (int y = 0; y < glyph.image.height; ++y) {
        for (int x = 0; x < glyph.image.width; ++x) {
            if (!is_inked(glyph.image, x, y)) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
        }
    }
    if (most == Point{}) return glyph;
    const Point size = most - least;
    Image ink{size.x, size.y, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)};
    paste(glyph.image, {least.x, least.y, size.x, size.y}, ink, {});
    return {std::move(ink), glyph.corner + least, glyph.advance};
}

/// The game's own letters have stems of two pixels wherever that closes no gap, but for the last.
Glyph thickened(Glyph glyph) {
    const Image thin = glyph.image;
    for (int y = 0; y < thin.height; ++y) {
        for (int x = 0; x < thin.width; ++x) {
            const auto ink = [&](int by) { return is_inked(thin, x + by, y); };
            const bool in_stem = is_inked(thin, x, y - 1) || is_inked(thin, x, y + 1);
            const bool has_room = x + 2 < std::min(glyph.advance, thin.width + 1);
            if (ink(0) && !ink(-1) && !ink(1) && !ink(2) && in_stem && has_room)
                glyph.image.pixels[y * thin.width + x + 1] = thin.pixels[y * thin.width + x];
        }
    }
    return glyph;
}

/// Letters take the width that they need.
Glyph as_letter(const Glyph& drawn, Font font) {
    Glyph glyph = cut_to_ink(font == Font::normal ? thickened(drawn) : drawn);
    glyph.corner.x = 0;
    glyph.advance = glyph.image.width + 1;
    return glyph;
}

/// Kana and kanji keep their squares.
Glyph as_square(const Glyph& drawn) {
    Glyph glyph = cut_to_ink(drawn);
    ++glyph.corner.y;  // Centred on the capitals, it keeps inside their panels.
    return glyph;
}

/// The marks that voice a kana get squares of their own when they are typed apart from it.
char32_t drawn_as(char32_t character) {
    const bool voices_a_kana = character == 0x3099 || character == 0x309a;
    return voices_a_kana ? character + 2 : character;
}

}  // namespace

bool PackagedFonts::open(std::string_view name) const try {
    if (fonts_.contains(name)) return true;
    const Path file = find_(name);
    if (delay_of_(file)) return false;
    fonts_[name].emplace(file);
    return true;
} catch (const FileError& error) {
    if (problem_.empty()) problem_ = error.what();
    return true;
}

std::optional<Glyph> PackagedFonts::read(std::string_view name, char32_t character) const try {
    const std::optional<PcfFont>& font = fonts_[name];
    return font ? font->glyph(drawn_as(character)) : std::nullopt;
} catch (const FileError& error) {
    if (problem_.empty()) problem_ = error.what();
    return std::nullopt;
}

const Glyph* PackagedFonts::glyph(char32_t character, Font font) const {
    static const Glyph blank{{1, 1, {Pixel{}}}, {}, 6};
    const auto known = glyphs_.find({character, font});
    if (known != glyphs_.end()) return known->second ? &*known->second : nullptr;

    std::optional<Glyph>& glyph = glyphs_[{character, font}];
    for (const std::string_view name :
         {small_letters, normal_letters, rare_letters, kana_and_kanji}) {
        if (name == small_letters && font != Font::small) continue;
        if (!open(name)) {
            glyphs_.erase({character, font});
            return &blank;
        }
        if (const auto found = read(name, character)) {
            glyph = name == kana_and_kanji ? as_square(*found) : as_letter(*found, font);
            return &*glyph;
        }
    }
    return nullptr;
}

std::optional<std::string> PackagedFonts::lack_in(std::string_view text) const {
    constexpr std::size_t most_named = 8;
    std::set<char32_t> lacked;
    std::vector<std::string> names;
    while (!text.empty()) {
        const std::string_view from = text;
        const char32_t character = take_character(text);
        const bool drawn =
            character < 0x80 ? (character >= ' ' && character <= '~') ||
                                   blanks.find(from.front()) != std::string::npos
                             : is_invisible(character) || glyph(character, Font::normal) != nullptr;
        if (drawn || !lacked.insert(character).second || names.size() == most_named) continue;
        names.push_back(fmt::format("{} (U+{:04X})",
                                    quote(from.substr(0, from.size() - text.size())),
                                    std::uint32_t{character}));
    }
    if (names.empty()) return std::nullopt;
    std::string lack = "no glyph for " + listed(names);
    if (lacked.size() > names.size())
        lack += fmt::format(" and {} more", lacked.size() - names.size());
    if (!problem_.empty())
        lack += fmt::format(
            "; install the misc-fixed fonts (Debian's xfonts-base) and build again: {}", problem_);
    return lack;
}

std::optional<std::string> PackagedFonts::lack_in(const Level& level,
                                                  const Scenery& scenery) const {
    std::string text = level.title;
    for (const Thing& thing : level.things) text += thing.text;
    for (const Scenery::Layer& layer : scenery.layers) {
        const auto* objects = std::get_if<Scenery::Props>(&layer.content);
        if (objects == nullptr) continue;
        for (const auto& prop : objects->props)
            if (const auto* words = std::get_if<Scenery::Words>(&prop.content)) text += words->text;
    }
    const auto lack = lack_in(text);
    return lack ? std::optional{"in the level's text, " + *lack} : std::nullopt;
}

}  // namespace pushdown
