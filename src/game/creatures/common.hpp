// States that many species share: being wounded and dying, turning, shooting and lunging.
#pragma once

#include "game/creatures/creature.hpp"
#include "game/machine_type.hpp"

namespace pushdown::creatures {

/// The machine of a species with these states. It starts in the first.
template <class... States>
inline constexpr const auto* machine_of = &MachineOf<CreatureRole, States...>::type;

template <class Section>
int health_from(const Tuning& tuning) {
    return tuning.get<Section>().health;
}

inline constexpr Cue lunge_cue{"lunge"_sound, "dust_jump"_effect};
inline constexpr Cue explosion_cue{"explosion"_sound, "explosion"_effect, 0.4};

/// What follows is the species' own choice: it lists either Gone or Rebuild.
struct Dying {
    static bool over(const Creature& creature, Age age) { return age >= creature.dying_time(); }

    static void burst(const Creature& creature) {
        constexpr Cue poof{"poof"_sound, "poof"_effect};
        creature.play(is_machine(creature.species.nature) ? explosion_cue : poof,
                      {0, -creature.species.size.y / 2});
    }
};

struct Gone {
    static constexpr bool hidden = true;

    static auto enter_from(Creature& creature, const Dying&, Age age) -> Next<Gone> {
        if (Dying::over(creature, age)) return Gone{};
        return stay;
    }

    void enter(Creature& creature) { Dying::burst(creature); }
};

/// Comes back at home, whole, and starts again in `First`.
template <class First>
struct Rebuild {
    static auto enter_from(Creature& creature, const Dying&, Age age) -> Next<Rebuild> {
        if (Dying::over(creature, age)) return Rebuild{};
        return stay;
    }

    void enter(Creature& creature) {
        Dying::burst(creature);
        creature.go_home();
    }

    auto update(Creature& creature, Age age) -> Next<First> {
        if (age < creature.rebuild_time()) return stay;
        creature.self.health = creature.species.health(creature.tuning);
        return First{};
    }
};

struct Flinch {
    static constexpr Touch touch = Touch::harmless;

    double knockback = 0;  ///< Pixels a tick, to the right.
    FIELDS(knockback)

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        const Ticks length = creature.flinch_time();
        if (age >= length) return pop;
        if (knockback != 0)
            creature.self.mover.velocity.x = knockback * (length - age.time).count / length.count;
        return stay;
    }

    auto on(Creature& creature, const Struck& blow) -> Next<Clear<Dying>> {
        creature.self.health -= blow.damage;
        knockback = blow.way.x < 0 ? -blow.knockback : blow.knockback;
        if (!creature.self.alive()) return clear(Dying{});
        return stay;
    }
};

/// The parent of all that an ordinary creature does of its own will.
struct Alive {
    auto on(Creature& creature, const Struck& blow) -> Next<Push<Flinch>, Clear<Dying>> {
        Flinch flinch;
        if (auto dies = flinch.on(creature, blow)) return dies;
        return push(flinch);
    }
};

/// The warning before an attack. The attack pushes it on entering, and goes on when it pops.
struct WindUp {
    using ParentState = Alive;

    Ticks length;
    FIELDS(length)

    void enter(Creature& creature) { creature.play({"wind_up"_sound}); }

    auto update(Creature&, Age age) const -> Next<Pop> {
        if (age >= length) return pop;
        return stay;
    }
};

struct Turn {
    using ParentState = Alive;

    Ticks length;
    FIELDS(length)

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        if (age < length) return stay;
        creature.turn_round();
        return pop;
    }
};

/// A wind-up, then sparks.
struct Shoot {
    using ParentState = Alive;

    Vec2 muzzle;
    Vec2 aim;
    Ticks warning;
    Ticks recoil;  ///< After each round.
    int rounds = 1;
    FIELDS(muzzle, aim, warning, recoil, rounds)

    auto enter(Creature&) const -> Next<Push<WindUp>> { return push(WindUp{warning}); }

    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (!age.time.every(recoil + Ticks{1})) return stay;
        if (rounds == 0) return pop;
        --rounds;
        creature.fire(ShotKind::spark, muzzle, aim);
        creature.play({"enemy_shot"_sound}, muzzle);
        return stay;
    }
};

/// A wind-up, then a lunge that hurts its quarry.
struct Attack {
    using ParentState = Alive;
    Touch touch() const { return quarry == Quarry::hero ? Touch::hurts_hero : Touch::kills_prey; }

    Quarry quarry;
    Ticks warning;
    double speed;
    Ticks lunge;
    FIELDS(quarry, warning, speed, lunge)

    auto enter(Creature& creature) const -> Next<Push<WindUp>> {
        creature.face(creature.finds(quarry).value_or(Vec2{}));
        return push(WindUp{warning});
    }

    void resume(Creature& creature) { creature.play(lunge_cue); }

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        if (age >= lunge) return pop;
        creature.walk(speed);
        return stay;
    }
};

}  // namespace pushdown::creatures
