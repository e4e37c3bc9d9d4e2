// Where the hero comes back, once it has been touched.
#include "game/world.hpp"

namespace pushdown::things {

const ThingKind checkpoint{
    .name = "checkpoint",
    .size = {20, 64},  // Too tall to jump over by mistake.
    .touch =
        [](const Context& context, const Thing& thing, double) {
            const ThingId id = context.level.id(thing);
            if (std::exchange(context.world.checkpoint, id) != id)
                context.play({"checkpoint"_sound, "checkpoint"_effect}, thing.feet);
        },
    .sprite =
        [](const World& world, const Thing&, ThingId id) {
            return world.checkpoint == id ? "checkpoint_lit"_sprite : "checkpoint"_sprite;
        },
};

}  // namespace pushdown::things
