// Text in the game's own fonts, and beyond ASCII in the packaged ones.
// "{jump}" in a text shows the key or button for that action.
#pragma once

#include "formats/prompt.hpp"
#include "view/art.hpp"

namespace pushdown {

/// By the name of an action.
using Prompts = std::map<std::string, Prompt, std::less<>>;

/// For drawing with no devices at hand.
const Prompts& default_prompts();

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Pixel colour = colour::white;
    Align align = Align::left;
    Font font = Font::normal;
    std::optional<Pixel> outline = colour::ink;
};

/// A canvas, with what is needed to draw sprites and write on it.
struct Painter {
    Canvas& canvas;
    const Art& art;
    const Prompts& prompts;

    static constexpr int line_height = 12;

    int width(std::string_view text, Font font = Font::normal) const;
    void write(std::string_view text, Point top, const TextStyle& style = {}) const;

    /// Breaks at line ends, and where `may_break` allows to keep within `most` pixels; a longer
    /// word is split. What does not fit in `most_lines` is left out, and "..." added.
    std::vector<std::string> wrap(std::string_view text, int most,
                                  std::size_t most_lines = 6) const;

    /// As much as fits on one line.
    std::string fit(std::string_view text, int most) const { return wrap(text, most, 1).front(); }

    /// Draws a frame of the HUD sheet.
    void icon(std::string_view tag, Point top_left, Ticks age = {}) const;
    void panel(Rect area, std::string_view tag = "panel") const;
};

}  // namespace pushdown
