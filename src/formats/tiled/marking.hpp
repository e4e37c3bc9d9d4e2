// How a tile, a layer or an object says what collision it has: by its class, or by a property.
#pragma once

#include <array>

#include "formats/text.hpp"
#include "game/grid.hpp"

namespace pushdown::tiled {

/// In the order of Tile.
inline constexpr std::array<std::string_view, 6> collision_classes{
    "scenery", "platform", "spikes", "breakable", "solid", "ladder"};

/// Tile::air for `scenery`, and nothing for no mark at all, which leaves it to what is around.
using Marking = std::optional<Tile>;

inline Marking either(Marking inner, Marking outer) {
    return inner ? inner : outer;
}

/// Of an Element or an Object. The class comes first, then `scenery`, then the firmest property.
Marking marking_of(const auto& marked) {
    const auto named = std::ranges::find(collision_classes, lower_case(marked.type()));
    if (named != collision_classes.end())
        return static_cast<Tile>(named - collision_classes.begin());
    for (const Tile tile :
         {Tile::air, Tile::solid, Tile::breakable, Tile::spikes, Tile::platform, Tile::ladder}) {
        const auto property = marked.property(collision_classes.at(static_cast<std::size_t>(tile)));
        if (lower_case(property.text("value")) == "true") return tile;
    }
    return std::nullopt;
}

}  // namespace pushdown::tiled
