// Shows its text to a hero who is near.
#include "game/things/thing.hpp"

namespace pushdown::things {

const ThingKind sign{
    .name = "sign",
    .size = {16, 18},
    .sprite = [](const World&, const Thing&, ThingId) { return "sign"_sprite; },
};

}  // namespace pushdown::things
