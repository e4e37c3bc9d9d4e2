#include "view/text.hpp"

#include "formats/text.hpp"
#include "settings/bindings.hpp"
#include "view/unicode.hpp"

namespace pushdown {
namespace {

/// From the top of a line down to its baseline.
constexpr int ascent_of(Font font) {
    return font == Font::small ? 5 : 7;
}

/// A character or a prompt, ready to draw.
struct Mark {
    char32_t character = 0;
    const Prompt* prompt = nullptr;
    const Image* image = nullptr;
    Rect source;
    Point offset;  ///< From the pen, at the top of the line.
    int advance = 0;
};

Mark mark_of(const Art& art, char32_t character, Font font) {
    if (character > '~' && character != U'\u00a0') {
        if (is_invisible(character)) return {character};
        if (const Glyph* glyph = art.packaged_fonts.glyph(character, font))
            return {character,
                    nullptr,
                    &glyph->image,
                    glyph->image.bounds(),
                    glyph->corner + Point{0, ascent_of(font)},
                    is_combining(character) ? 0 : glyph->advance};
    }
    const Sheet& sheet = font == Font::small ? art.small_font : art.font;
    const auto& letters = sheet.animation("ascii").frames;
    char32_t letter = character < ' ' || character > '~' ? '?' : character;
    if (character == U'\u00a0') letter = ' ';
    const Frame& frame = sheet.frames[letters[(letter - ' ') % letters.size()]];
    return {character,           nullptr,
            &sheet.image,        frame.source,
            {0, frame.offset.y}, frame.source.width + 1};
}

const std::string& label_of(const Art& art, const Prompt& prompt) {
    const bool shown = prompt.us_label.empty() || !art.packaged_fonts.lack_in(prompt.label);
    return shown ? prompt.label : prompt.us_label;
}

int prompt_width(const Painter& painter, const Prompt& prompt) {
    const int glyph = painter.art.glyphs.frame(prompt.glyph).source.width;
    if (prompt.label.empty()) return glyph;
    return std::max(glyph, painter.width(label_of(painter.art, prompt), Font::small) + 6);
}

Mark take_mark(const Painter& painter, std::string_view& text, Font font) {
    if (text.front() == '{') {
        const auto prompt = painter.prompts.find(text.substr(1, text.find('}') - 1));
        if (prompt != painter.prompts.end() && text.size() > prompt->first.size() + 1) {
            text.remove_prefix(prompt->first.size() + 2);
            return {.prompt = &prompt->second,
                    .advance = prompt_width(painter, prompt->second) + 1};
        }
    }
    return mark_of(painter.art, take_character(text), font);
}

void draw_prompt(const Painter& painter, const Prompt& prompt, Point top) {
    const std::string& label = label_of(painter.art, prompt);
    // The cap grows to hold a letter that is taller than the small font's own.
    int above = 0;
    int below = 0;
    for (std::string_view rest = label; !rest.empty();) {
        const Mark mark = mark_of(painter.art, take_character(rest), Font::small);
        above = std::max(above, -mark.offset.y);
        below = std::max(below, mark.offset.y + mark.source.height - ascent_of(Font::small) - 1);
    }
    const Sheet& glyphs = painter.art.glyphs;
    const Rect area{top.x, top.y - 2 - (above + below + 1) / 2, prompt_width(painter, prompt),
                    glyphs.frame(prompt.glyph).source.height + above + below};
    draw_box(painter.canvas, glyphs, prompt.glyph, area, 3);
    painter.write(label, {area.x + area.width / 2, area.y + 2 + above},
                  {colour::night, Align::centre, Font::small, std::nullopt});
}

/// The first row of a mark that has ink, from the top of the line.
int top_of_ink(const Mark& mark) {
    const Rect& source = mark.source;
    for (int y = 0; y < source.height; ++y)
        for (int x = 0; x < source.width; ++x)
            if (mark.image->at(source.x + x, source.y + y) >> 24 != 0) return mark.offset.y + y;
    return 0;
}

/// Centres a combining accent on the letter before it, and keeps one that goes above clear of it.
void set_on(const Mark& letter, Mark& accent) {
    accent.offset.x = -(letter.advance + accent.source.width) / 2;
    if (accent.offset.y < 2) accent.offset.y = top_of_ink(letter) - 1 - accent.source.height;
}

/// Takes as much of a line as fits in `most` pixels, with one space for each run of blanks.
std::string take_line(const Painter& painter, std::string_view& text, int most) {
    std::string line;
    int width = -1;
    char32_t before = 0;
    std::size_t length_at_break = 0;
    std::string_view rest_at_break;
    while (true) {
        const std::size_t spaces = std::min(text.find_first_not_of(" \t\r"), text.size());
        text.remove_prefix(spaces);
        if (text.empty() || text.front() == '\n') {
            take_until(text, "\n");
            return line;
        }
        const bool spaced = spaces > 0 && !line.empty();
        std::string_view rest = text;
        const Mark mark = take_mark(painter, rest, Font::normal);
        if (!line.empty() && may_break(before, spaced, mark.character)) {
            length_at_break = line.size();
            rest_at_break = text;
        }
        width += mark.advance + (spaced ? painter.width(" ") + 1 : 0);
        if (width > most && mark.advance > 0 && !line.empty()) break;
        line.append(spaced ? " " : "").append(text.substr(0, text.size() - rest.size()));
        text = rest;
        before = mark.character;
    }
    if (length_at_break == 0) return line;
    text = rest_at_break;
    return line.substr(0, length_at_break);
}

}  // namespace

const Prompts& default_prompts() {
    static const Prompts prompts = [] {
        const Layout<Key> keys = default_keys();
        Prompts all;
        for (const Button button : all_buttons)
            all.emplace(name(button), prompt_for(keys[button].front(), ""));
        return all;
    }();
    return prompts;
}

int Painter::width(std::string_view text, Font font) const {
    int total = 0;
    while (!text.empty()) total += take_mark(*this, text, font).advance;
    return std::max(0, total - 1);
}

void Painter::write(std::string_view text, Point top, const TextStyle& style) const {
    if (style.align != Align::left)
        top.x -= width(text, style.font) / (style.align == Align::centre ? 2 : 1);
    for (Mark letter; !text.empty();) {
        Mark mark = take_mark(*this, text, style.font);
        if (mark.prompt != nullptr) draw_prompt(*this, *mark.prompt, top);
        if (mark.advance > 0) {
            letter = mark;
        } else {
            set_on(letter, mark);
        }
        const auto stamp = [&](Point by, Pixel pixel) {
            const Point at = top + by + mark.offset;
            canvas.draw(*mark.image, mark.source,
                        {at.x, at.y, mark.source.width, mark.source.height}, {.silhouette = pixel});
        };
        if (mark.image != nullptr) {
            if (style.outline)
                for (const Point by : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}})
                    stamp(by, *style.outline);
            stamp({}, style.colour);
        }
        top.x += mark.advance;
    }
}

std::vector<std::string> Painter::wrap(std::string_view text, int most,
                                       std::size_t most_lines) const {
    constexpr std::size_t most_bytes = 2000;  // More than a screen holds.
    text = text.substr(0, most_bytes);
    std::vector<std::string> lines{take_line(*this, text, most)};
    while (!text.empty() && lines.size() < most_lines)
        lines.push_back(take_line(*this, text, most));
    if (!trimmed(text).empty()) lines.back() += "...";
    return lines;
}

void Painter::icon(std::string_view tag, Point top_left, Ticks age) const {
    draw_frame(canvas, art.hud, art.hud.frame(tag, time_of(age)), top_left, Anchor::top_left);
}

void Painter::panel(Rect area, std::string_view tag) const {
    draw_box(canvas, art.hud, tag, area);
}

}  // namespace pushdown
