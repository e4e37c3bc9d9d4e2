#include "view/text.hpp"

#include "settings/bindings.hpp"

namespace pushdown {
namespace {

/// Hands each letter's frame, and each prompt, of a text to `use`.
void for_each_mark(const Painter& painter, std::string_view text, const Sheet& font, auto use) {
    const auto& letters = font.animation("ascii").frames;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.front() == '{') {
            const auto prompt = painter.prompts.find(text.substr(1, text.find('}') - 1));
            if (prompt != painter.prompts.end() && text.size() > prompt->first.size() + 1) {
                use(nullptr, &prompt->second);
                text.remove_prefix(prompt->first.size() + 1);
                continue;
            }
        }
        const auto byte = static_cast<unsigned char>(text.front());
        if (byte >> 6 == 2)
            continue;  // The font is ASCII: one "?" stands for a whole UTF-8 letter.
        const std::size_t letter = byte < ' ' || byte > '~' ? '?' : byte;
        use(&font.frames[letters[(letter - ' ') % letters.size()]], nullptr);
    }
}

const Sheet& sheet_of(const Art& art, Font font) {
    return font == Font::small ? art.small_font : art.font;
}

int prompt_width(const Painter& painter, const Prompt& prompt) {
    const int glyph = painter.art.glyphs.frame(prompt.glyph).source.width;
    return prompt.label.empty() ? glyph
                                : std::max(glyph, painter.width(prompt.label, Font::small) + 6);
}

void draw_prompt(const Painter& painter, const Prompt& prompt, Point top) {
    const Sheet& glyphs = painter.art.glyphs;
    const Rect area{top.x, top.y - 2, prompt_width(painter, prompt),
                    glyphs.frame(prompt.glyph).source.height};
    draw_box(painter.canvas, glyphs, prompt.glyph, area, 3);
    painter.write(prompt.label, {area.x + area.width / 2, area.y + 2},
                  {colour::night, Align::centre, Font::small, std::nullopt});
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
    for_each_mark(*this, text, sheet_of(art, font), [&](const Frame* letter, const Prompt* prompt) {
        total += 1 + (letter != nullptr ? letter->source.width : prompt_width(*this, *prompt));
    });
    return std::max(0, total - 1);
}

void Painter::write(std::string_view text, Point top, const TextStyle& style) const {
    if (style.align != Align::left)
        top.x -= width(text, style.font) / (style.align == Align::centre ? 2 : 1);
    const Sheet& font = sheet_of(art, style.font);
    for_each_mark(*this, text, font, [&](const Frame* letter, const Prompt* prompt) {
        if (letter == nullptr) {
            draw_prompt(*this, *prompt, top);
            top.x += prompt_width(*this, *prompt) + 1;
            return;
        }
        const auto stamp = [&](Point by, Pixel pixel) {
            const Rect& source = letter->source;
            const Rect area{top.x + by.x, top.y + by.y + letter->offset.y, source.width,
                            source.height};
            canvas.draw(font.image, source, area, {.silhouette = pixel});
        };
        if (style.outline)
            for (const Point by : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}})
                stamp(by, *style.outline);
        stamp({}, style.colour);
        top.x += letter->source.width + 1;
    });
}

std::vector<std::string> Painter::wrap(std::string_view text, int most,
                                       std::size_t most_lines) const {
    constexpr std::size_t most_bytes = 1000;  // More than a screen holds.
    text = text.substr(0, most_bytes);
    std::vector<std::string> lines(1);
    while (!text.empty() && lines.size() <= most_lines) {
        std::string& line = lines.back();
        std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
        if (word.empty()) {
            if (text.front() == '\n' && text.size() > 1) lines.emplace_back();
            text.remove_prefix(1);
        } else if (line.empty()) {
            while (word.size() > 1 && width(word) > most) word.remove_suffix(word.size() / 8 + 1);
            line = word;
            text.remove_prefix(word.size());
            if (text.find_first_of(" \t\r\n") != 0 && !text.empty()) lines.emplace_back();
        } else if (width(line + ' ') + 1 + width(word) <= most) {
            (line += ' ') += word;
            text.remove_prefix(word.size());
        } else {
            lines.emplace_back();
        }
    }
    if (lines.size() > most_lines) {
        lines.pop_back();
        lines.back() += "...";
    }
    return lines;
}

void Painter::icon(std::string_view tag, Point top_left, Ticks age) const {
    draw_frame(canvas, art.hud, art.hud.frame(tag, time_of(age)), top_left, Anchor::top_left);
}

void Painter::panel(Rect area, std::string_view tag) const {
    draw_box(canvas, art.hud, tag, area);
}

}  // namespace pushdown
