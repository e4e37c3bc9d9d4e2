// How an attack ends. One that hits is crowed over, and one that is dodged leaves it winded. So a
// hero who only stands and fires never gets an opening.
#pragma once

#include "game/creatures/rival/state.hpp"

namespace pushdown::creatures::rival {

struct PhaseTwo;
struct PhaseThree;
struct Beaten;

/// Its own Hurt throws it back, and this waits for that to pass.
struct Reel {
    using ParentState = Fighting;

    int phase;  ///< In which it was wounded.
    FIELDS(phase)

    void enter(Creature& creature) {
        creature.wound_courier(creature.hero().mover.feet, 1);
        for (Shot& shot : creature.shots())
            if (shot.hostile()) shot.befriend();
    }

    auto update(Creature& creature, Age age) const
        -> Next<Pop, Clear<PhaseTwo>, Clear<PhaseThree>, Clear<Beaten>>;
};

struct Winded : Within<Fighting> {
    static constexpr std::string_view prompt = "{shoot}";

    int taken = 0;
    FIELDS(taken)

    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age >= tuning_of(creature).winded) return pop;
        if (age.time.every({16})) creature.play({.effect = "dizzy"_effect}, {0, -32});
        return stay;
    }

    /// It takes a few plain shots, or one heavier blow.
    auto on(Creature& creature, const Struck& blow) -> Next<Reel> {
        const int opening = tuning_of(creature).opening;
        const int phase = phase_of(creature);
        const int damage = blow.damage > 1 ? std::max(blow.damage, opening - taken) : blow.damage;
        taken += damage;
        creature.self.health -= damage;
        if (taken >= opening || phase_of(creature) != phase || !creature.self.alive())
            return Reel{phase};
        return stay;
    }
};

struct Taunt {
    using ParentState = Fighting;
    std::string_view prompt() const { return manner_of(tactic).taunt; }

    Tactic tactic;
    FIELDS(tactic)

    void enter(Creature& creature) { creature.play({"taunt"_sound}); }

    // It hops for joy: a duck would look like the warning of a slide.
    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age >= tuning_of(creature).boast) return pop;
        face_hero(creature);
        if (creature.self.mover.grounded && age.time.every({24})) creature.press({jump});
        return stay;
    }
};

/// Committed, and so open to a dive-kick, to its own shot coming back, and to each tactic's
/// weakness.
struct Attacking : Within<Fighting> {
    static constexpr bool means_harm = true;

    Tactic tactic{};
    bool over = false;
    bool hit = false;
    FIELDS(tactic, over, hit)

    auto update(Creature& creature, Age age, Fighting& fight) -> Next<Taunt, Winded, Pop> {
        hit = hit || creature.hero().invulnerable.running();
        if (!over && age < tuning_of(creature).patience) return stay;
        if (hit) return Taunt{tactic};
        if (manner_of(tactic).tires && !fight.chains(creature)) return Winded{};
        return pop;
    }

    auto on(Creature& creature, const Struck& blow) const -> Next<Reel> {
        const bool dived_on = blow.kind == BlowKind::kick && blow.knockback == 0;
        if (!dived_on && blow.kind != BlowKind::returned_shot &&
            blow.kind != manner_of(tactic).weakness)
            return stay;
        const int phase = phase_of(creature);
        creature.self.health -= std::max(blow.damage, +tuning_of(creature).opening);
        return Reel{phase};
    }
};

}  // namespace pushdown::creatures::rival
