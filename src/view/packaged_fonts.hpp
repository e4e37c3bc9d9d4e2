// Glyphs for the characters beyond ASCII. A font is read when a character first needs it.
#pragma once

#include <functional>
#include <map>

#include "formats/pcf.hpp"
#include "formats/scenery.hpp"
#include "game/level.hpp"
#include "platform/delay.hpp"
#include "platform/platform.hpp"

namespace pushdown {

enum class Font : std::uint8_t { normal, small };

class PackagedFonts {
public:
    using Find = std::function<Path(std::string_view name)>;

    explicit PackagedFonts(Find find = platform::font_file,
                           platform::Delays delay_of = platform::delay_of)
        : find_(std::move(find)), delay_of_(std::move(delay_of)) {}

    /// Cut down to its ink, and as heavy as the game's own letters. Null if no font has it.
    /// Blank while a font that may have it is still to come.
    const Glyph* glyph(char32_t character, Font font) const;

    /// Names the characters that would be drawn as "?", and says why. Nothing if there are none.
    std::optional<std::string> lack_in(std::string_view text) const;
    std::optional<std::string> lack_in(const Level& level, const Scenery& scenery) const;

private:
    bool open(std::string_view name) const;  ///< False while the font is late.
    std::optional<Glyph> read(std::string_view name, char32_t character) const;

    Find find_;
    platform::Delays delay_of_;
    mutable std::map<std::string_view, std::optional<PcfFont>> fonts_;
    mutable std::map<std::pair<char32_t, Font>, std::optional<Glyph>> glyphs_;
    mutable std::string problem_;  ///< With the first font that could not be read.
};

}  // namespace pushdown
