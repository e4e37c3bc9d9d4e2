// What the courier collects. It is kept in the player's progress.
#include "game/world.hpp"

namespace pushdown::things {

const ThingKind parcel{
    .name = "parcel",
    .size = {16, 18},
    .touch =
        [](const Context& context, const Thing& thing, double) {
            if (remember(context.world.parcels, context.level.id(thing)))
                context.play({"parcel"_sound, "sparkle"_effect}, thing.box().centre());
        },
    .sprite =
        [](const World& world, const Thing&, ThingId id) {
            return std::ranges::binary_search(world.parcels, id) ? SpriteName{} : "parcel"_sprite;
        },
};

}  // namespace pushdown::things
