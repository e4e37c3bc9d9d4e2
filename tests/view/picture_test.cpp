#include <random>

#include "fsm/chart.hpp"
#include "studio.hpp"
#include "view/pose.hpp"

namespace pushdown::picture_test {
namespace {

const ViewOptions bare{.shake = false, .stacks = false, .hud = false};

void feel_a_hit(Studio& studio) {
    studio.world.journal.cues = {
        {{.sound = "hurt"_sound, .shake = 1, .flash = true}, Studio::start}};
    studio.view.follow(studio.subject());
    studio.world.journal.cues.clear();
}

std::ptrdiff_t painted(const Image& image) {
    return std::ssize(image.pixels) - std::ranges::count(image.pixels, colour::night);
}

}  // namespace

TEST_CASE("a sheet that keeps its palette has the same pixels as one that does not") {
    for (const Path& file :
         std::filesystem::directory_iterator{PUSHDOWN_SOURCE_DIR "/assets/sprites"}) {
        if (file.extension() != ".png") continue;
        const Image whole = read_image(file);
        const Image kept = read_image(file, Palette::keep);
        int unlike = 0;
        for (int y = 0; y < whole.height; y += 7)
            for (int x = 0; x < whole.width; ++x) unlike += kept.at(x, y) == whole.at(x, y) ? 0 : 1;
        CHECK_MESSAGE(unlike == 0, file);
    }
}

TEST_CASE("every state of every machine has frames that show") {
    const Art& art = shipped_art();
    const auto shows = [](auto draw) {
        Canvas canvas{{96, 96}};
        canvas.clear(colour::night);
        draw(canvas);
        return painted(canvas.image()) > 20;
    };
    for (const auto& [body, its_parent] : body_type.chart->states)
        for (const auto& [arms, their_parent] : arms_type.chart->states)
            for (int age = 0; age < ticks_per_second; age += 4)
                for (const HeroSheets* sheets : {&art.hero, &art.rival()})
                    CHECK_MESSAGE(shows([&](Canvas& canvas) {
                                      Pose::of(*sheets, snake_case(body), Ticks{age},
                                               snake_case(arms))
                                          .draw(canvas, {48, 80}, {});
                                  }),
                                  body, " and ", arms);
    // Art has checked that each creature's state has a tag.
    for (const Species* species : all_species()) {
        if (species->nature == Nature::courier) continue;
        const Sheet& sheet = art.creature(*species);
        for (const auto& tag : sheet.tags)
            CHECK_MESSAGE(shows([&](Canvas& canvas) {
                              for (const std::size_t frame : tag.second.frames)
                                  draw_frame(canvas, sheet, sheet.frames[frame], {48, 80},
                                             Anchor::feet);
                          }),
                          sheet.file, tag.first);
    }
}

TEST_CASE("each kind of thing shows, and draws through random play beside it") {
    const auto alone = painted(Studio{}.hold({}).picture(bare));
    for (const std::string_view kind : placement_kinds()) {
        if (kind == "start") continue;
        CAPTURE(kind);
        Placement placed{std::string{kind}, Studio::start + Vec2{64, 0}};
        placed.properties.emplace("grants", std::string{"all"});
        Studio studio{{placed}};
        CHECK(painted(studio.hold({}).picture(bare)) > alone);
        std::mt19937 random{1};
        for (int move = 0; move < 60; ++move) {
            Buttons buttons;
            for (const Button button : all_buttons)
                if (random() % 3 == 0) buttons.add(button);
            CHECK_NOTHROW(studio.hold(buttons, 9).picture());
        }
    }
}

TEST_CASE("a hit shakes the picture, unless that is off, and never past the map's edge") {
    Studio studio{{}, cell_of(Studio::start.y) + 1};
    const Point still = studio.seen().corner;
    REQUIRE(still.y + screen_size.y == studio.level.grid.size().y);
    feel_a_hit(studio);
    int shaken = 0;
    for (int tick = 0; tick < 20; ++tick, studio.hold({})) {
        const Point corner = studio.seen({.shake = true}).corner;
        shaken += corner != still ? 1 : 0;
        CHECK(corner.y <= still.y);
        CHECK(studio.seen({.shake = false}).corner == still);
    }
    CHECK(shaken > 4);
    CHECK(studio.seen({.shake = true}).corner == still);
}

TEST_CASE_FIXTURE(Studio, "a hit flashes the hero white, unless that is off") {
    const auto white = [&](bool flashes) {
        return std::ranges::count(picture({false, flashes, false, false}).pixels, colour::white);
    };
    const auto usual = white(true);
    feel_a_hit(*this);
    CHECK(white(true) > usual + 100);
    CHECK(white(false) == usual);
}

TEST_CASE_FIXTURE(Studio, "the stack display can be switched off") {
    CHECK(painted(picture({.stacks = true})) > painted(picture({.stacks = false})));
}

TEST_CASE("text wraps between words, and whatever is in it stays text") {
    Canvas canvas;
    const Painter painter{canvas, shipped_art(), default_prompts()};
    using Lines = std::vector<std::string>;
    CHECK(painter.wrap("one two three", painter.width("one two")) == Lines{"one two", "three"});
    CHECK(painter.wrap("one\ttwo\r\n\r\nthree\r\n", 200) == Lines{"one two", "", "three"});
    CHECK(painter.wrap("one\ntwo\nthree", 200, 2) == Lines{"one", "two..."});
    CHECK(painter.wrap("wwww", painter.width("ww")) == Lines{"ww", "ww"});
    CHECK(painter.width("{jump}") != painter.width("{jupm}"));
    for (const std::string text : {"{", "{}", "{jump", "{0} %s {:n}"}) {
        int letters = -1;
        for (const char letter : text) letters += painter.width({&letter, 1}) + 1;
        CHECK(painter.width(text) == letters);
    }
}

TEST_CASE("a sign of any length stays a small panel") {
    for (const std::string_view piece : {"word ", "w", "{", "{jump}", "\n.", "日本語"}) {
        std::string text;
        while (text.size() < 100'000) text += piece;
        const Image picture = Studio{{{"sign", Studio::start, text}}}.picture({.stacks = false});
        const Image blank = Studio{{{"sign", Studio::start}}}.picture({.stacks = false});
        Box panel{1e9, 1e9, 0, 0};
        for (int y = 0; y < screen_size.y; ++y)
            for (int x = 0; x < screen_size.x; ++x)
                if (picture.pixels[y * screen_size.x + x] != blank.pixels[y * screen_size.x + x])
                    panel = panel.joined(Box::around({1.0 * x, 1.0 * y}, {}));
        CAPTURE(piece);
        CHECK(panel.left < panel.right);
        CHECK(panel.right - panel.left < 250);
        CHECK(panel.bottom - panel.top < 100);
    }
}

}  // namespace pushdown::picture_test
