// The pictures of a map's scenery, in no more memory than the map has use for.
#pragma once

#include "view/collage.hpp"

namespace pushdown {

/// By their places in Scenery::pictures. Each is empty in a form that it is not used in.
struct Pictures {
    std::vector<Image> of_tiles;
    std::vector<Collage> backdrops;
};

/// Where the map places only part of a tileset, each tile that it does place is cut out, and is
/// pointed at a further picture of its own.
Pictures load_pictures(Scenery& scenery);

}  // namespace pushdown
