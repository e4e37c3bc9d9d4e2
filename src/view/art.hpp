// Every sprite sheet, and ways to put a frame on the canvas.
#pragma once

#include "formats/hero_sheets.hpp"
#include "game/creatures/creature_data.hpp"
#include "game/snake_case.hpp"
#include "game/ticks.hpp"
#include "view/canvas.hpp"
#include "view/packaged_fonts.hpp"

namespace pushdown {

struct Art {
    /// Every tag and slice that drawing needs is there afterwards. A tag that the user's sheet
    /// lacks comes from the built-in one. What is still missing gets a stand-in, so that work on a
    /// new state need not wait for its art.
    ///
    /// The creatures', the rival's, the dojo's and the ending's sheets are read when they are first
    /// asked for, unless there is a folder of the user's own, whose faults should show at once.
    explicit Art(const AssetFolders& folders);

    /// Reads those too, and keeps them.
    void read_all();

    /// Reads the sheets of a level's creatures now, so that none is read in the midst of play.
    void read_cast(const Level& level) const;

    /// Frees the sheets that the level has no use for.
    void keep_cast(const Level& level) const;

    /// The built-in files that those sheets, and the ending's, are read from.
    std::vector<Path> cast_files(const Level& level) const;
    std::vector<Path> ending_files() const;

    const Sheet& creature(const Species& species) const;  ///< Not for a courier.
    const HeroSheets& rival() const;
    const Sheet& ending() const;
    const Sheet& dojo() const;

    HeroSheets hero;
    Sheet things;
    Sheet fixtures;
    Sheet effects;
    Sheet hud;
    Sheet glyphs;
    Sheet font;
    Sheet small_font;
    PackagedFonts packaged_fonts;
    Sheet logo;
    mutable std::vector<std::string> missing;   ///< A message for each stand-in so far.
    mutable std::vector<std::string> borrowed;  ///< And for each sheet that has built-in tags.

private:
    void read_sheets_of(const Species& species) const;
    std::vector<Path> files_of(const Species& species) const;

    AssetFolders folders_;
    bool keeps_all_ = false;
    mutable std::map<const Species*, Sheet> creatures_;
    mutable std::optional<HeroSheets> rival_;
    mutable std::optional<Sheet> ending_;
    mutable std::optional<Sheet> dojo_;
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
