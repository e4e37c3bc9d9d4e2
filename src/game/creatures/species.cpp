// Every species. Each is in the file of its name.
#include "game/creatures/creature_data.hpp"

// clang-format off
#define EACH_SPECIES(SPECIES) \
    SPECIES(walker) \
    SPECIES(turret) \
    SPECIES(flyer) \
    SPECIES(shield_bearer) \
    SPECIES(prey) \
    SPECIES(hunter) \
    SPECIES(scavenger) \
    SPECIES(roller) \
    SPECIES(clinger) \
    SPECIES(gull) \
    SPECIES(boss) \
    SPECIES(rival) \
    /* A new species goes above this line. */
// clang-format on

namespace pushdown {

#define DECLARE(name)             \
    namespace creatures::name {   \
    extern const Species species; \
    }
EACH_SPECIES(DECLARE)  // NOLINT(readability-redundant-declaration)
#undef DECLARE

std::span<const Species* const> all_species() {
#define ADDRESS(name) &creatures::name::species,
    static constexpr std::array all{EACH_SPECIES(ADDRESS)};
#undef ADDRESS
    return all;
}

}  // namespace pushdown
