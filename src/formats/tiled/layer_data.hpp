// The tile numbers of a layer, in each of the ways that Tiled packs them.
#pragma once

#include "formats/tiled/tilesets.hpp"

namespace pushdown::tiled {

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
struct Patch {
    Element element;
    Rect cells;
};

std::vector<Patch> patches_of(Element map, Element layer);

/// One for each cell, row by row.
std::vector<Gid> read_gids(Element layer, const Patch& patch);

}  // namespace pushdown::tiled
