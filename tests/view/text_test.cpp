#include <doctest/doctest.h>

#include <set>

#include "formats/limits.hpp"
#include "formats/refusal.hpp"
#include "support/temp_folder.hpp"
#include "view/studio.hpp"
#include "view/unicode.hpp"

namespace pushdown::text_test {
namespace {

using Lines = std::vector<std::string>;

const auto with_fonts = doctest::skip(!exists(platform::font_file("6x12.pcf.gz")));

struct Writing {
    Canvas canvas{{200, 24}};
    Prompts prompts = default_prompts();
    Painter painter{canvas, shipped_art(), prompts};

    std::vector<Pixel> written(std::string_view text) {
        canvas.clear(0);
        painter.write(text, {2, 8});
        return canvas.image().pixels;
    }

    /// Wraps to the width of `line`.
    Lines wrap(std::string_view text, std::string_view line) const {
        return painter.wrap(text, painter.width(line));
    }
};

TEST_CASE_FIXTURE(Writing, "each script has glyphs of its own" * with_fonts) {
    std::set<std::vector<Pixel>> seen{written("?"), written("e"), written("")};
    for (const std::string text : {"ệ", "é", "è", "Ż",  "ł",  "ß",  "–",  "“",  "…", "λ",
                                   "ά", "Ж", "ї", "ジ", "ゃ", "壁", "漢", "。", "ｱ", "e\u0302"})
        CHECK_MESSAGE(seen.insert(written(text)).second, text);
    CHECK(written("😀") == written("?"));
    CHECK(written("\ufeffa\u00a0b\u200b") == written("a b"));
    CHECK(painter.width("e\u0301") == painter.width("e"));
}

TEST_CASE_FIXTURE(Writing, "an accented letter is the game's own below its accent" * with_fonts) {
    const auto below_accent = [&](std::string_view text) {
        canvas.clear(0);
        painter.write(text, {0, -2}, {.outline = std::nullopt});
        return canvas.image().pixels;
    };
    CHECK(below_accent("öô") == below_accent("oo"));
}

TEST_CASE_FIXTURE(Writing, "lines break as each script has them" * with_fonts) {
    CHECK(wrap("壁を登って進む", "壁を登") == Lines{"壁を", "登って", "進む"});
    CHECK(wrap("危険だ。進め", "危険だ") == Lines{"危険", "だ。進", "め"});
    CHECK(wrap("あの「壁」", "あの「") == Lines{"あの", "「壁」"});
    CHECK(wrap("壁でjump", "壁でjum") == Lines{"壁で", "jump"});
    CHECK(wrap("Привет мир", "Привет ми") == Lines{"Привет", "мир"});
    CHECK(wrap("Allez saute !", "Allez saute") == Lines{"Allez", "saute !"});
    CHECK(wrap("a 10\u00a0km", "a 10 k") == Lines{"a", "10\u00a0km"});
    CHECK(wrap("ééé{jump}", "éé") == Lines{"éé", "é", "{jump}"});
}

TEST_CASE_FIXTURE(Writing,
                  "a key shows its own letter, or its US name if no font has it" * with_fonts) {
    prompts = {{"us", {"key", "Z"}},
               {"russian", {"key", "я", "Z"}},
               {"hindi", {"key", "क", "Z"}},
               {"lost", {"key", "?"}}};
    CHECK(written("{russian}") != written("{us}"));
    CHECK(written("{russian}") != written("{lost}"));
    CHECK(written("{hindi}") == written("{us}"));
}

TEST_CASE("a font is read only when a character needs it" * with_fonts) {
    Lines read;
    const PackagedFonts fonts{[&](std::string_view name) {
        read.emplace_back(name);
        return platform::font_file(name);
    }};
    CHECK(!fonts.lack_in("Plain\r\ntext"));
    CHECK(read.empty());
    CHECK(!fonts.lack_in("Café – “Żółw”… größer"));
    CHECK(read == Lines{"6x12.pcf.gz"});
    CHECK(fonts.lack_in("ジャンプ 😀😀") == "no glyph for \"😀\" (U+1F600)");
    CHECK(read == Lines{"6x12.pcf.gz", "6x13.pcf.gz", "12x13ja.pcf.gz"});
}

TEST_CASE("a character is blank, and not lacked, until its font has come" * with_fonts) {
    std::optional<platform::Delay> delay{platform::Delay{}};
    const PackagedFonts fonts{platform::font_file, [&](const Path&) { return delay; }};
    CHECK(!fonts.lack_in("é😀"));
    CHECK(fonts.glyph(U'é', Font::normal)->image.pixels == std::vector{Pixel{}});
    delay.reset();
    CHECK(fonts.glyph(U'é', Font::normal)->image.height > 5);
    CHECK(fonts.lack_in("é😀") == "no glyph for \"😀\" (U+1F600)");
}

TEST_CASE("without the fonts, the warning says what to install") {
    const TempFolder folder;
    const PackagedFonts fonts{[&](std::string_view name) { return folder / name; }};
    CHECK(fonts.glyph(U'é', Font::normal) == nullptr);
    const std::string lack = fonts.lack_in("Café").value_or("");
    CHECK(lack.starts_with("no glyph for \"é\" (U+00E9)"));
    CHECK(lack.find("xfonts-base") != std::string::npos);
}

TEST_CASE("a damaged or huge font is refused" * with_fonts) {
    const TempFolder folder;
    const std::string whole = read_file(platform::font_file("5x8.pcf.gz"), limits::font_bytes);
    const auto read = [&](std::string_view bytes) { return PcfFont{folder.write("a.pcf", bytes)}; };
    const std::string size = whole.substr(whole.size() - 4);
    CHECK_REFUSED(read(whole.substr(0, 999) + size), "damaged or cut short");
    CHECK_REFUSED(read(whole.substr(0, 999) + "\xff\xff\xff\x7f"), "too many bytes");
    CHECK_REFUSED(read("STARTFONT 2.1"), "not a PCF font");
}

TEST_CASE("a byte that is not UTF-8 is one unknown character, and the rest is read") {
    std::string_view text = "\xe9t\x80\xf0\x9f\x98\x80\xe3\x82";
    std::u32string read;
    while (!text.empty()) read += take_character(text);
    CHECK((read == U"\ufffdt\ufffd😀\ufffd"));
}

}  // namespace
}  // namespace pushdown::text_test
