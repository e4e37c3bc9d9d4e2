// Every sprite sheet, and ways to put a frame on the canvas.
#pragma once

#include "formats/hero_sheets.hpp"
#include "game/snake_case.hpp"
#include "game/ticks.hpp"
#include "view/canvas.hpp"
#include "view/packaged_fonts.hpp"

namespace pushdown {

struct Art {
    /// Every tag and slice that drawing needs is there afterwards. A tag that the user's sheet
    /// lacks comes from the built-in one. What is still missing gets a stand-in, so that work on a
    /// new state need not wait for its art.
    explicit Art(const AssetFolders& folders);

    HeroSheets hero;
    HeroSheets rival;
    Sheet things;
    Sheet fixtures;
    Sheet effects;
    Sheet hud;
    Sheet glyphs;
    Sheet font;
    Sheet small_font;
    PackagedFonts packaged_fonts;
    Sheet logo;
    Sheet dojo;
    Sheet ending;
    std::vector<Sheet> creatures;       ///< In the order of all_species(). A courier's is empty.
    std::vector<std::string> missing;   ///< A message for each stand-in.
    std::vector<std::string> borrowed;  ///< And for each sheet that has built-in tags.
};

std::chrono::milliseconds time_of(Ticks ticks);

enum class Anchor : std::uint8_t { top_left, centre, feet };

/// These turn a sprite that was drawn facing right.
Paint facing(Facing way);
Paint pointing(Vec2 way);

void draw_frame(Canvas& canvas, const Sheet& sheet, const Frame& frame, Point at, Anchor anchor,
                const Paint& paint = {});

/// Stretches the middle of a frame over `area`, and keeps `border` pixels round it as they are.
void draw_box(Canvas& canvas, const Sheet& sheet, std::string_view tag, Rect area, int border = 4);

}  // namespace pushdown
