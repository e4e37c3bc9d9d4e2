// Any creature: its data and its machine. A new species is added to AnyMind.
#pragma once

#include "game/creatures/boss.hpp"
#include "game/creatures/flyer.hpp"
#include "game/creatures/hunter.hpp"
#include "game/creatures/prey.hpp"
#include "game/creatures/scavenger.hpp"
#include "game/creatures/shield_bearer.hpp"
#include "game/creatures/turret.hpp"
#include "game/creatures/walker.hpp"

namespace pushdown {

using AnyMind = std::variant<Walker, Turret, Flyer, ShieldBearer, Prey, Hunter, Scavenger, Boss>;

/// Shows `use` one idle machine of each species.
constexpr void for_each_mind(auto&& use) {
    [&]<class... Kinds>(std::variant<Kinds...>*) {
        (use(Kinds{}), ...);
    }(static_cast<AnyMind*>(nullptr));
}

/// In the order of AnyMind.
inline constexpr auto all_species = []<class... Kinds>(std::variant<Kinds...>*) {
    return std::array{Kinds::species...};
}(static_cast<AnyMind*>(nullptr));

struct Creature {
    Figure self;
    AnyMind mind;
    FIELDS(self, mind)

    const Species& species() const { return all_species[mind.index()]; }

    bool gone() const {
        return std::visit([](const auto& any) { return any.name() == fsm::name_of<Gone>; }, mind);
    }

    /// One tick: its states decide, and then it moves.
    void live(const Tick& tick);

    /// Returns whether the blow did any harm.
    bool take(const Tick& tick, const Blow& blow);
};

/// Puts every creature of the level at its home, in its first state.
void spawn_creatures(const Tick& tick);

/// Those whose home is about as far along the map as the area.
auto creatures_near(auto& world, const Box& area) {
    return between(world.creatures, area.left, area.right,
                   [](const Creature& creature) { return creature.self.home.x; });
}

/// The few that a creature can notice: a crowd then costs no more for each member than a pair.
std::span<Creature> neighbours(World& world, const Figure& figure);

}  // namespace pushdown
