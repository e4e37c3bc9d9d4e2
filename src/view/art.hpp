// Every sprite sheet, and ways to put a frame on the canvas.
#pragma once

#include "formats/sheet.hpp"
#include "game/ticks.hpp"
#include "view/canvas.hpp"

namespace pushdown {

struct Art {
    /// Checks for every tag and slice that drawing needs, so that a missing one is an error now,
    /// not mid-game.
    explicit Art(const Path& sprites);

    Sheet hero_legs;
    Sheet hero_torso;
    Sheet things;
    Sheet effects;
    Sheet hud;
    Sheet glyphs;
    Sheet font;
    Sheet small_font;
    Sheet logo;
    Sheet dojo;
    std::vector<Sheet> creatures;  ///< In the order of all_species.
};

/// A state's animation tag: "WallSlide" plays "wall_slide".
std::string tag_of(std::string_view state);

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
