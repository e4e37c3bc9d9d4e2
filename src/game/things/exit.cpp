// Clears the level.
#include "game/world.hpp"

namespace pushdown::things {

const ThingKind exit{
    .name = "exit",
    .size = {12, 40},
    .touch = [](const Context& context, const Thing&, double) { context.clear_level(); },
    .sprite = [](const World&, const Thing&, ThingId) { return "exit"_sprite; },
};

}  // namespace pushdown::things
