// While its guard is up nothing wounds it: it takes up its place, and shows what is coming.
#pragma once

#include "game/creatures/rival/state.hpp"
#include "game/hero/arms/cannon.hpp"

namespace pushdown::creatures::rival {

/// A dash out of reach, or through the hero when it is cornered.
struct Evade : Within<Fighting> {
    auto update(Creature& creature, Age age) -> Next<Pop> {
        constexpr Ticks length{16};
        if (age >= length) return pop;
        if (age > Ticks{}) return stay;
        const Facing away = side_of(-creature.to_hero().x);
        if (run(creature, creature.to_wall(away, 3 * tile_size) ? opposite(away) : away))
            creature.press({dash});
        return stay;
    }
};

struct Guarded : Within<Fighting> {
    auto on(Creature&, const Struck& blow) -> Next<Push<Evade>> {
        if (blow.kind == BlowKind::kick || blow.kind == BlowKind::slash) return push(Evade{});
        return stay;
    }
};

/// A call and a pose, and then a glint, always the same time before the attack.
struct Tell {
    using ParentState = Guarded;
    std::string_view prompt() const { return manner_of(tactic).call; }

    Tactic tactic;
    FIELDS(tactic)

    void enter(Creature& creature) { creature.play({"tell"_sound}); }

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        const Ticks to_go = length(creature) - age.time;
        const Ticks last = std::min<Ticks>(tuning_of(creature).glint, length(creature));
        if (to_go <= Ticks{}) return pop;
        if (to_go == last) glint(creature);
        if (to_go >= last) face_hero(creature);
        // Slash is tapped, and in time for the last flourish to be over.
        const Buttons pose = manner_of(tactic).pose;
        creature.press(age.time.every({16}) && to_go > Ticks{16} ? pose : pose - Buttons{slash});
        return stay;
    }

    /// From the start, so that no attack comes with half a warning.
    auto resume(Creature&) const -> Next<Tell> { return Tell{tactic}; }

    Ticks length(const Creature& creature) const {
        const auto& cannon = creature.tuning.get<arms::CannonTuning>();
        const Ticks usual = hurried(creature, tuning_of(creature).tell);
        if (!manner_of(tactic).pose.has(shoot)) return usual;
        return std::max(usual, cannon.cooldown + cannon.charge + Ticks{2});
    }
};

/// Runs to the tactic's range: over the hero's head, if there is no room on this side.
struct Position {
    using ParentState = Guarded;

    Tactic tactic;
    Facing side = Facing::right;  ///< Of the hero.
    bool crossed = false;         ///< It does so once at most, however it is chased.
    FIELDS(tactic, side, crossed)

    double range() const { return manner_of(tactic).range * tile_size; }

    void enter(Creature& creature) { side = side_of(-creature.to_hero().x); }

    auto update(Creature& creature, Age age) -> Next<Tell> {
        constexpr Ticks longest{2 * ticks_per_second};
        const double hero = creature.to_hero().x;
        if (!crossed && creature.to_wall(side, range() * 0.6 + hero * sign(side))) {
            side = opposite(side);
            crossed = true;
        }
        const double way = hero + sign(side) * range();
        const bool runs = age < longest && magnitude(way) > 8 && run(creature, side_of(way));
        const bool crossing = hero * sign(side) > 0 && magnitude(hero) < 3 * tile_size;
        const bool in_the_air = !creature.self.mover.grounded && age < longest + longest;
        if (!runs && !in_the_air) return Tell{tactic};
        if (in_the_air || crossing) leap(creature);
        return stay;
    }
};

/// Runs at a wall from which it can reach the hero, and jumps up it.
struct Scale {
    using ParentState = Guarded;
    static constexpr std::string_view prompt = manner_of(Tactic::swoop).call;

    std::optional<Facing> wall;
    FIELDS(wall)

    void enter(Creature& creature) {
        constexpr double reach = 11.5 * tile_size;
        const double hero = creature.to_hero().x;
        for (const Facing side : {side_of(hero), side_of(-hero)})
            if (creature.to_wall(side, reach + hero * sign(side))) wall = side;
        creature.play({"tell"_sound});
    }

    auto update(Creature& creature, Age age) const -> Next<Pop> {
        const Mover& mover = creature.self.mover;
        const bool topped = !mover.grounded && mover.velocity.y >= 0;
        if (topped || age >= tuning_of(creature).patience) return pop;
        const bool runs = wall && run(creature, *wall);
        if (wall && !mover.grounded) hold(creature, *wall);
        if (!runs || creature.to_wall(*wall, 2 * tile_size)) leap(creature);
        return stay;
    }
};

}  // namespace pushdown::creatures::rival
