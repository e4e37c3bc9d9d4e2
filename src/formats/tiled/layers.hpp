// A map's tree of groups and layers, flattened into scenery, collision and placements.
#pragma once

#include "formats/tiled/draft.hpp"

namespace pushdown::tiled {

void read_layers(Draft& draft);

}  // namespace pushdown::tiled
