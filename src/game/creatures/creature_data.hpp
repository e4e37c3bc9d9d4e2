// A creature's data. Each species is one file in this folder, and one line in species.cpp.
#pragma once

#include "game/any_machine.hpp"
#include "game/journal.hpp"
#include "game/level.hpp"
#include "game/movement.hpp"

namespace pushdown {

class Tuning;
struct Blow;
struct CreatureData;

struct CreatureRole {
    using Owner = class Creature;
    using Event = struct CreatureEvent;
    using Traits = struct CreatureTraits;
    using Subject = CreatureData;
    static constexpr std::size_t room = 368;
};

/// Machines hurt to touch, and explode. Animals hurt only when they attack, and leave meat. A
/// bird is an animal that flies, and leaves none. A courier is moved by the hero's own two
/// machines, and its states only press the buttons.
enum class Nature : std::uint8_t { machine, flying_machine, animal, bird, courier };

constexpr bool flies(Nature nature) {
    return nature == Nature::flying_machine || nature == Nature::bird;
}

constexpr bool is_machine(Nature nature) {
    return nature == Nature::machine || nature == Nature::flying_machine;
}

struct Species {
    std::string_view name;  ///< Of its class in a map, its sprite sheet and its chart.
    Vec2 size;
    Nature nature;
    int (*health)(const Tuning& tuning);
    const AnyMachine<CreatureRole>::Type* machine;

    /// In every state. It is then sent Blocked in place of Struck.
    bool (*blocks)(const CreatureData& self, const Blow& blow) = nullptr;

    /// The level ends with it, so it comes back from a pit.
    bool boss = false;

    /// Those that it reads from the map, besides its facing.
    std::span<const PropertyKind> properties;
};

inline constexpr std::array<std::string_view, 2> facings{"left", "right"};
inline constexpr PropertyKind facing_property{"facing", PropertyKind::Type::text, facings};

std::span<const Species* const> all_species();

/// Its place in all_species().
enum class SpeciesId : std::uint8_t {};

/// Pixels; no species is wider.
inline constexpr double widest_creature = 64;

enum class Touch : std::uint8_t { harmless, hurts_hero, kills_prey, bowls_over };

struct CreatureData {
    AnyMachine<CreatureRole> machine;
    CreatureId id{};
    SpeciesId species_id{};
    Facing facing = Facing::left;
    Touch touch = Touch::harmless;  ///< For this tick: its trait, as it was before the move.
    bool carries_meat = false;
    Mover mover;
    Vec2 momentum;  ///< As the hero's. A courier's is in its HeroData.
    Vec2 home;
    int health = 0;
    Timer fed;     ///< Until it is hungry.
    Timer grudge;  ///< Against the hero.
    Timer guard;   ///< Until a kick can stagger it again.
    std::optional<Ticks> wounded_at;
    FIELDS(machine, id, species_id, facing, touch, carries_meat, mover, momentum, home, health, fed,
           grudge, guard, wounded_at)

    bool alive() const { return health > 0; }
    const Species& species() const { return *all_species()[static_cast<std::size_t>(species_id)]; }
};

/// Those whose home is about as far along the map as the area.
auto creatures_near(auto& world, Box area) {
    return between(world.creatures, area.left - world.furthest_carried,
                   area.right + world.furthest_carried,
                   [](const CreatureData& creature) { return creature.home.x; });
}

}  // namespace pushdown
