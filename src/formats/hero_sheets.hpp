// The hero's sprites: hero.json alone, or else hero_legs.json with hero_torso.json over it.
#pragma once

#include <optional>

#include "formats/dial_turn.hpp"
#include "formats/sheet.hpp"

namespace pushdown {

struct HeroSheets {
    Sheet body;  ///< The legs, or all of the hero.
    std::optional<Sheet> torso;

    /// The names of the sheets in sprites/, the body's first.
    static std::vector<std::string> names(const AssetFolders& folders);

    /// The sheet that shows the arms.
    const Sheet& top() const { return torso ? *torso : body; }

    /// Of `top()`, for the states with these tags. It is the most specific that there is of
    /// fire_up_duck_move, fire_up_duck, fire_duck_move and so on.
    std::string top_tag(const std::string& body_tag, const std::string& arms_tag) const;

    /// From the feet to the top left of `top_frame`'s cell, facing right.
    Point top_corner(const Frame& body_frame, const Frame& top_frame) const;
};

/// What the slices `box` and `muzzle` make of the tuning. A state's numbers are in the section that
/// is named as its tag. So they reach a recording, which replays where the sheet is not.
std::vector<DialTurn> turns_from_slices(const AssetFolders& folders);

}  // namespace pushdown
