// Every kind of thing. Each is in the file of its name.
#include "game/things/thing.hpp"

// clang-format off
#define EACH_THING(THING) \
    THING(exit) \
    THING(checkpoint) \
    THING(spring) \
    THING(sign) \
    THING(parcel) \
    THING(meat) \
    THING(ability) \
    /* A new kind goes above this line. */
// clang-format on

namespace pushdown {
namespace things {
// NOLINTNEXTLINE(readability-redundant-declaration, bugprone-macro-parentheses)
#define DECLARE(name) extern const ThingKind name;
EACH_THING(DECLARE)  // NOLINT(readability-redundant-declaration)
#undef DECLARE
}  // namespace things

std::span<const ThingKind* const> all_thing_kinds() {
#define ADDRESS(name) &things::name,
    static constexpr std::array all{EACH_THING(ADDRESS)};
#undef ADDRESS
    return all;
}

}  // namespace pushdown
