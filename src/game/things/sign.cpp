// Shows its text to a hero who is near.
#include "game/things/thing.hpp"

namespace pushdown::things {

constexpr PropertyKind sign_text{"text", PropertyKind::Type::text};

const ThingKind sign{
    .name = "sign",
    .size = {16, 18},
    .sprite = [](const World&, const Thing&, ThingId) { return "sign"_sprite; },
    .properties = {&sign_text, 1},
};

}  // namespace pushdown::things
