// Custom properties, as typed values.
#pragma once

#include "formats/tiled/object.hpp"

namespace pushdown::tiled {

/// Those of `kinds` get its types, however they were typed in; one that cannot is left out with a
/// warning. Notes each reference in the draft.
Properties read_properties(const Object& object, std::span<const PropertyKind> kinds, Draft& draft);

/// The same for one tile of a layer.
Properties read_properties(Element tile, std::span<const PropertyKind> kinds, Draft& draft);

}  // namespace pushdown::tiled
