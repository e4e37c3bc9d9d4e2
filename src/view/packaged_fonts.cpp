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

/// The marks that voice a kana get squares of their own when they are typed apart from it.
char32_t drawn_as(char32_t character) {
    const bool voices_a_kana = character == 0x3099 || character == 0x309a;
    return voices_a_kana ? character + 2 : character;
}

}  // namespace

std::optional<Glyph> PackagedFonts::read(std::string_view name, char32_t character) const try {
    const auto [place, is_new] = fonts_.try_emplace(name);
    if (is_new) place->second.emplace(find_(name));
    return place->second ? place->second->glyph(drawn_as(character)) : std::nullopt;
} catch (const FileError& error) {
    if (problem_.empty()) problem_ = error.what();
    return std::nullopt;
}

const Glyph* PackagedFonts::glyph(char32_t character, Font font) const {
    const auto [place, is_new] = glyphs_.try_emplace({character, font});
    std::optional<Glyph>& glyph = place->second;
    if (is_new) {
        if (font == Font::small) glyph = read(small_letters, character);
        if (!glyph) glyph = read(normal_letters, character);
        if (!glyph) glyph = read(rare_letters, character);
        if (glyph && font == Font::normal) glyph = thickened(*glyph);
        const bool is_letter = glyph.has_value();
        if (!glyph) glyph = read(kana_and_kanji, character);
        if (glyph) glyph = cut_to_ink(*glyph);
        if (is_letter) {  // Kana and kanji keep their squares, and letters take what they need.
            glyph->corner.x = 0;
            glyph->advance = glyph->image.width + 1;
        } else if (glyph) {
            ++glyph->corner.y;  // Centred on the capitals, it keeps inside their panels.
        }
    }
    return glyph ? &*glyph : nullptr;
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
