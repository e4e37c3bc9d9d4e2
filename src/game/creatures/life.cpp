// A creature's life, as the rules run it: spawning, each tick, and taking a blow.
#include <stdexcept>

#include "game/air_tuning.hpp"
#include "game/creatures/creature.hpp"
#include "game/creatures/feeding_tuning.hpp"
#include "game/creatures/tuning.hpp"
#include "game/fixtures/riding.hpp"

namespace pushdown {

void spawn_creatures(const Context& context) {
    const auto kinds = all_species();
    auto& creatures = context.world.creatures;
    for (CreatureData& old : creatures) {
        Creature creature{context, old};
        old.machine.stop(creature);
    }
    creatures.resize(context.level.creatures.size());
    for (std::size_t index = 0; index < creatures.size(); ++index) {
        const Placement& placed = context.level.creatures[index];
        const auto kind = std::ranges::find(kinds, placed.kind, &Species::name);
        if (kind == kinds.end()) throw std::invalid_argument{"no species is called " + placed.kind};
        const auto* facing = find_property<std::string>(placed.properties, facing_property.name);
        const bool turned_round = facing != nullptr && *facing == "right";
        creatures[index] = {.id = static_cast<CreatureId>(index),
                            .species_id = static_cast<SpeciesId>(kind - kinds.begin()),
                            .facing = turned_round ? Facing::right : Facing::left,
                            .home = placed.feet,
                            .health = (*kind)->health(context.tuning)};
        Creature creature{context, creatures[index]};
        creature.go_home();
        creature.lose_interest();
        creature.self.machine.start(*creature.species.machine, creature);
    }
    spawn_couriers(context);
}

void Creature::live() {
    const auto& shared = tuning.get<CreaturesTuning>();
    const Terrain terrain = context_.terrain();
    Mover& mover = self.mover;
    const bool fell_out = mover.box().top > context_.level.grid.size().y;
    if (fell_out && species.boss)
        mover = Mover::squeezed(terrain.safe_place(self.home, mover.size), species.size, terrain);
    if (species.nature == Nature::courier) {
        drive();
        coast(context_, self);
        return;
    }
    if (fell_out || magnitude(to_hero().y) > shared.wake) return;

    if (mover.grounded || flies(species.nature)) {
        mover.velocity = {};
    } else {
        mover.fall(tuning.get<AirTuning>().gravity, tuning.get<AirTuning>().fall_speed);
    }
    self.machine.settle(*this);
    self.touch = traits_of(self).touch.value_or(is_machine(species.nature) ? Touch::hurts_hero
                                                                           : Touch::harmless);

    keep_near_home(mover);
    move(mover, terrain);
    if (self.momentum != Vec2{}) coast(context_, self);
    self.fed.tick();
    self.grudge.tick();
    self.guard.tick();
}

void Creature::keep_near_home(Mover& mover) const {
    const double stray = mover.feet.x + mover.velocity.x - self.home.x;
    if (magnitude(stray) > tuning.get<CreaturesTuning>().roam && stray * mover.velocity.x > 0)
        mover.velocity.x = 0;
}

bool Creature::take(const Blow& blow) {
    const int health_before = self.health;
    const bool blocked = species.blocks != nullptr && species.blocks(self, blow);
    self.machine.send(*this, blocked ? CreatureEvent{Blocked{}} : CreatureEvent{Struck{blow}});
    if (self.health == health_before) return false;

    self.wounded_at = context_.world.tick;
    self.grudge = tuning.get<FeedingTuning>().grudge;
    if (!self.alive()) {
        self.touch = Touch::harmless;
        self.carries_meat = false;
        if (species.nature == Nature::animal) leave_meat();
    }
    return true;
}

void Creature::observe(const fsm::Transition& transition, const fsm::Cause& cause) {
    context_.world.journal.changes.push_back({species.name, self.id, transition, cause});
}

std::span<CreatureData> neighbours(World& world, const CreatureData& creature) {
    constexpr std::size_t each_side = 16;
    const auto index = static_cast<std::size_t>(creature.id);
    const std::span after = std::span{world.creatures}.subspan(index - std::min(index, each_side));
    return after.first(std::min(after.size(), 2 * each_side + 1));
}

}  // namespace pushdown
