#include "game/creatures/creature.hpp"

#include "game/world.hpp"

namespace pushdown {

static_assert(std::ranges::all_of(all_species, [](const Species& species) {
    return species.size.x <= widest_creature;
}));

void Creature::live(const Tick& tick) {
    const Tuning& tuning = tick.tuning;
    const Species::Nature nature = species().nature;
    Mover& mover = self.mover;
    const bool fell_out = mover.box().top > tick.level.grid.size().y;
    if (fell_out && std::holds_alternative<Boss>(mind)) {  // The level cannot end without it.
        mover = Mover::squeezed(tick.terrain().safe_place(self.home, mover.size), species().size,
                                tick.terrain());
        return;
    }
    const bool far = magnitude(mover.feet.y - tick.world.hero.mover.feet.y) > tuning.creatures.wake;
    if (far || fell_out) return;

    self.touch = nature == Species::Nature::animal ? Touch::harmless : Touch::hurts_hero;
    if (mover.grounded || nature == Species::Nature::flying_machine) {
        mover.velocity = {};
    } else {
        mover.fall(tuning.air.gravity, tuning.air.fall_speed);
    }

    Beast beast{tick, self, species()};
    std::visit([&](auto& machine) { machine.settle(beast); }, mind);

    const double stray = mover.feet.x + mover.velocity.x - self.home.x;
    if (magnitude(stray) > tuning.creatures.roam && stray * mover.velocity.x > 0)
        mover.velocity.x = 0;
    move(mover, tick.terrain());
    self.fed.tick();
    self.grudge.tick();
    self.guard.tick();
    self.ages.tick();
}

bool Creature::take(const Tick& tick, const Blow& blow) {
    const int health_before = self.health;
    Beast beast{tick, self, species()};
    std::visit([&](auto& machine) { machine.apply(beast, machine.struck(beast, blow)); }, mind);
    if (self.health == health_before) return false;

    self.wounded_at = tick.world.tick;
    self.grudge = tick.tuning.feeding.grudge;
    if (!self.alive()) {
        self.touch = Touch::harmless;
        self.carries_meat = false;
        if (species().nature == Species::Nature::animal) beast.leave_meat();
    }
    return true;
}

void spawn_creatures(const Tick& tick) {
    auto& creatures = tick.world.creatures;
    creatures.resize(tick.level.creatures.size());
    for (std::size_t index = 0; index < creatures.size(); ++index) {
        const Placement& placed = tick.level.creatures[index];
        for_each_mind([&]<class Kind>(const Kind& idle) {
            if (Kind::species.name != placed.kind) return;
            auto& [self, mind] = creatures[index];
            self = {.id = static_cast<CreatureId>(index),
                    .home = placed.feet,
                    .health = Kind::species.health(tick.tuning)};
            if (!std::holds_alternative<Kind>(mind)) mind = idle;
            Beast beast{tick, self, Kind::species};
            beast.go_home();
            beast.lose_interest();
            std::get<Kind>(mind).start(beast, typename Kind::First{});
        });
    }
}

std::span<Creature> neighbours(World& world, const Figure& figure) {
    constexpr std::size_t each_side = 16;
    const auto index = static_cast<std::size_t>(figure.id);
    const std::span after = std::span{world.creatures}.subspan(index - std::min(index, each_side));
    return after.first(std::min(after.size(), 2 * each_side + 1));
}

}  // namespace pushdown
