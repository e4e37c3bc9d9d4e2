// A creature that drives a courier: its machine presses the buttons, and the hero's own body and
// arms answer them. Their states cannot tell who is playing.
#include "game/contacts.hpp"
#include "game/creatures/creature.hpp"
#include "game/hero/arms.hpp"
#include "game/hero/hero.hpp"
#include "game/respawn.hpp"

namespace pushdown {

void spawn_couriers(const Context& context) {
    std::vector<HeroData>& rivals = context.world.rivals;
    for (HeroData& old : rivals) {
        Hero body{context, old};
        Arms arms{context, old};
        old.body.stop(body);
        old.arms.stop(arms);
    }
    rivals.clear();
    for (CreatureData& creature : context.world.creatures) {
        if (creature.species().nature != Nature::courier) continue;
        HeroData& rival = rivals.emplace_back(HeroData{.driver = creature.id,
                                                       .facing = creature.facing,
                                                       .health = creature.health,
                                                       .abilities = Abilities::parse("all")});
        Hero body{context, rival};
        Arms arms{context, rival};
        body.place(creature.home);
        rival.body.start(body_type, body);
        rival.arms.start(arms_type, arms);
        creature.mover = rival.mover;
    }
}

// The rest of the game sees and moves only the creature, so the courier borrows its place.
void Creature::with_courier(auto act) {
    HeroData& rival = *courier_of(context_.world, self.id);
    Hero body{context_, rival};
    Arms arms{context_, rival};
    rival.mover = self.mover;
    act(body, arms);
    self.mover = rival.mover;
    self.facing = rival.facing;
}

void Creature::drive() {
    self.machine.settle(*this);
    const CreatureTraits traits = traits_of(self);
    if (traits.hidden) return;
    const std::size_t earlier_shots = shots().size();
    with_courier([&](Hero& body, Arms& arms) {
        body.controls.read(pressed_);
        body.self.body.settle(body);
        keep_near_home(body.self.mover);
        body.move();
        body.self.arms.settle(arms);
        body.finish_tick();
        if (body.self.adrift > longest_adrift) body.place(self.home);
    });
    if (traits.means_harm) return;
    for (Shot& shot : shots().subspan(earlier_shots)) shot.befriend();
}

void Creature::wound_courier(Vec2 source, int hearts_left) {
    with_courier([&](Hero& body, Arms&) {
        body.self.health = hearts_left + 1;
        body.send(Damaged{source});
    });
}

void Creature::revive_courier() {
    with_courier([&](Hero& body, Arms& arms) {
        body.self.health = 1;
        body.send(Respawned{});
        body.self.arms.send(arms, {Respawned{}});
    });
}

void Creature::strike_hero() {
    if (!traits_of(self).means_harm) return;
    with_courier([&](Hero& body, Arms& arms) {
        HeroData& rival = body.self;
        const auto lands = [&](const std::optional<Strike>& strike) -> std::optional<Connected> {
            if (!strike) return std::nullopt;
            const Sweep hitbox = strike->hitbox.around(rival.mover.sweep(), rival.facing);
            const auto time = hitbox.meets(hurtbox(hero(), tuning));
            if (!time || !damage_hero(context_, rival.mover.feet)) return std::nullopt;
            return Connected{Connected::Target{hero().mover.box().centre(), *time, true}};
        };
        if (const auto hit = lands(body.traits().strike)) body.send(*hit);
        if (const auto hit = lands(rival.arms.traits(tuning).strike)) rival.arms.send(arms, {*hit});
    });
}

}  // namespace pushdown
