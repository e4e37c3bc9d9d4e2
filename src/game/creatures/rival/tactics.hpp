// Its five attacks, each a few presses that a player could make. Each pushes its own warning on
// entering, and goes on when that pops.
#pragma once

#include "game/creatures/rival/guard.hpp"
#include "game/creatures/rival/openings.hpp"
#include "game/hero/body/dive.hpp"

namespace pushdown::creatures::rival {

template <Tactic Which>
struct FromRange : Within<Attacking> {
    auto enter(Creature&, Attacking& attack) -> Next<Push<Position>> {
        attack.tactic = Which;
        return push(Position{Which});
    }
};

/// Shots at head height, and from the second phase every other one from a duck. Duck and jump them,
/// slide under them, or slash one back.
struct Volley : FromRange<Tactic::volley> {
    void update(Creature& creature, Age age, Attacking& attack) {
        const int gap = tuning_of(creature).shot_gap.count;
        const int rounds = 2 + phase_of(creature);
        const int round = age.time.count / gap;
        attack.over = round > rounds;  // One more, in which the last can come back.
        if (round >= rounds) return;
        if (round % 2 == 1 && phase_of(creature) > 1) creature.press({down});
        if (age.time.count % gap == gap / 3) creature.press({shoot});
    }
};

/// A run and a slide. Jump it, or dive-kick it.
struct Sweep : FromRange<Tactic::sweep> {
    void update(Creature& creature, Age age, Attacking& attack) {
        constexpr double slide_length = 4 * tile_size;
        const Facing way = creature.self.facing;
        const bool slid = creature.courier().controls.holds(down) && age > Ticks{};
        const bool flat_out =
            magnitude(creature.self.mover.velocity.x) >= creature.tuning.get<RunTuning>().speed;
        attack.over = slid ? !kicks(creature) : !run(creature, way);
        if (attack.over) return;
        if (slid || (flat_out && creature.to_hero().x * sign(way) < slide_length))
            creature.press({down});
    }
};

/// A dash, with a slash out of it. Jump at the glint, and come down on it.
struct Lunge : FromRange<Tactic::lunge> {
    bool swung = false;
    FIELDS(swung)

    void update(Creature& creature, Age age, Attacking& attack) {
        constexpr Ticks latest_swing{6};
        constexpr Ticks length{24};
        const double hero = creature.to_hero().x * sign(creature.self.facing);
        if (age.time == Ticks{}) creature.press({dash});
        if ((hero < 3 * tile_size || age >= latest_swing) && !std::exchange(swung, true))
            creature.press({slash});
        attack.over = age >= length;
    }
};

/// A charged shot. Slash it back and it is returned, quicker each time, until one of you misses.
struct Rally : FromRange<Tactic::rally> {
    void update(Creature& creature, Age age, Attacking& attack) {
        constexpr Ticks aiming{10};
        const int most_returns = 2 * (phase_of(creature) - 1);
        if (age < aiming) creature.press({shoot});
        parry(creature,
              [&](const Shot& shot) { return shot.returns > 0 && shot.returns < most_returns; });
        const auto in_play = [](const Shot& shot) {
            return shot.velocity.x != 0 && (shot.hostile() || shot.returns > 0);
        };
        attack.over = age > aiming && std::ranges::none_of(creature.shots(), in_play);
    }
};

/// Off the wall, with a dash if it needs one, and a dive-kick at the spot that it has marked. Be
/// somewhere else, or slash it out of the air.
struct Swoop : Within<Attacking> {
    Vec2 mark;
    bool dived = false;
    FIELDS(mark, dived)

    auto enter(Creature&, Attacking& attack) -> Next<Push<Scale>> {
        attack.tactic = Tactic::swoop;
        return push(Scale{});
    }

    void resume(Creature& creature) {
        const Vec2 hero = creature.to_hero();
        mark = creature.self.mover.feet + hero;
        glint(creature);
        creature.play({.effect = "mark"_effect}, turned(hero, creature.self.facing));
    }

    void update(Creature& creature, Age age, Attacking& attack) {
        constexpr Ticks jumping{16};
        const Ticks clinging = tuning_of(creature).glint;
        if (age < clinging) {
            for (const Facing side : {Facing::left, Facing::right})
                if (creature.to_wall(side, 1)) hold(creature, side);
        } else if (age < clinging + jumping) {
            creature.press({jump});
            if (magnitude(mark.x - creature.self.mover.feet.x) > 5 * tile_size)
                hold(creature, side_of(mark.x - creature.self.mover.feet.x));
        } else {
            attack.over = creature.self.mover.grounded;
            if (!dived && !attack.over) line_up(creature);
        }
    }

    void line_up(Creature& creature) {
        constexpr double slack = 8;
        const auto& dive = creature.tuning.get<body::DiveTuning>();
        const Vec2 way = mark - Vec2{0, slack} - creature.self.mover.feet;
        const double carry = way.y * dive.forward_speed / std::max(1.0, +dive.down_speed);
        const double short_by = magnitude(way.x) - carry;
        dived = magnitude(short_by) <= slack || way.y < 1.5 * tile_size;
        if (dived || short_by > 0) hold(creature, side_of(way.x));
        if (dived) creature.press({down});
        if (short_by > 2 * tile_size) creature.press({dash});
    }
};

}  // namespace pushdown::creatures::rival
