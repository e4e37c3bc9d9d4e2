// Only says where a piece starts. Meat comes and goes, so the world has the list.
#include "game/things/thing.hpp"

namespace pushdown::things {

const ThingKind meat{.name = "meat", .size = {12, 8}};

}  // namespace pushdown::things
