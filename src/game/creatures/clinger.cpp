// Climbs up and down a wall, with its back to it. When the hero comes level it leaps across the
// shaft, or spits where there is no far wall. Let it go by, and then jump.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::clinger {

struct ClingerTuning {
    Count health;
    Distance sight;
    Speed speed;
    Distance patrol;
    Duration rest;
    Duration wind_up;
    Distance leap_reach;
    Speed leap_speed;
    Duration recoil;
    Speed scurry_speed;
    Duration scurry;
    FIELDS(health, sight, speed, patrol, rest, wind_up, leap_reach, leap_speed, recoil,
           scurry_speed, scurry)
};

// The length of its beat in pixels, with its home in the middle; and what it does about the hero.
constexpr PropertyKind patrol{"patrol", PropertyKind::Type::number};
constexpr std::array<std::string_view, 3> attacks{"leap", "spit", "none"};
constexpr PropertyKind attack{"attack", PropertyKind::Type::text, attacks};
constexpr std::array properties{patrol, attack};

constexpr Vec2 mouth{8, -9};

struct Scurry;

struct OnWall {
    using ParentState = Alive;

    bool rising = true;
    FIELDS(rising)

    /// Turns back at the end of its beat or of the wall, and at a floor or a ceiling.
    void climb(Creature& creature, double speed) {
        const CreatureData& self = creature.self;
        const auto* length = creature.property<double>(patrol);
        const double beat = length != nullptr && *length > 0
                                ? *length
                                : creature.tuning.get<ClingerTuning>().patrol;
        const Box body = Box::standing({}, self.mover.size);
        const auto can_go = [&](double step) {
            const double tip = step + (step < 0 ? body.top : body.bottom - 1);
            const double stray = self.mover.feet.y + step - self.home.y;
            return (magnitude(stray) <= beat / 2 || stray * step < 0) &&
                   creature.wall_in({body.left - 1, tip, body.left, tip + 1}) &&
                   !creature.wall_in(body + Vec2{0, step}) && (step < 0 || !self.mover.grounded);
        };
        if (!can_go(rising ? -speed : speed)) rising = !rising;
        const double step = rising ? -speed : speed;
        if (can_go(step)) creature.self.mover.velocity.y = step;
    }

    auto on(Creature& creature, const Struck& blow) -> Next<Push<Scurry>, Pass>;
};

/// Shot, it runs along the wall where another creature would flinch.
struct Scurry : Within<OnWall> {
    auto update(Creature& creature, Age age, OnWall& wall) -> Next<Pop> {
        const auto& clinger = creature.tuning.get<ClingerTuning>();
        if (age >= clinger.scurry) return pop;
        wall.climb(creature, clinger.scurry_speed);
        return stay;
    }

    auto on(Creature& creature, const Struck& blow) -> Next<Clear<Dying>> {
        return Flinch{}.on(creature, blow);
    }
};

auto OnWall::on(Creature& creature, const Struck& blow) -> Next<Push<Scurry>, Pass> {
    if (blow.kind != BlowKind::shot || blow.damage >= creature.self.health) return pass;
    creature.self.health -= blow.damage;
    return push(Scurry{});
}

struct Leap : Within<Alive> {
    auto enter(Creature& creature) -> Next<Push<WindUp>> {
        return push(WindUp{creature.tuning.get<ClingerTuning>().wind_up});
    }

    void resume(Creature& creature) { creature.play({"lunge"_sound, "dust_wall"_effect}); }

    auto update(Creature& creature, Age age) -> Next<Pop> {
        const auto& clinger = creature.tuning.get<ClingerTuning>();
        Mover& mover = creature.self.mover;
        const bool stopped = age > Ticks{} && mover.feet.x == mover.was.x;
        if (stopped && creature.to_wall(creature.self.facing, 1)) {
            creature.turn_round();
            creature.play({"clamp"_sound, "dust_wall"_effect});
            return pop;
        }
        if (age.time.count * clinger.leap_speed > 2 * clinger.leap_reach) return pop;
        mover.velocity.x = sign(creature.self.facing) * clinger.leap_speed;
        return stay;
    }
};

struct Spit : Shoot {};

struct Climb : Within<OnWall> {
    Ticks rested_at;  ///< Of its age, which stands still during an attack.
    FIELDS(rested_at)

    auto update(Creature& creature, Age age, OnWall& wall) -> Next<Push<Leap>, Push<Spit>> {
        const auto& clinger = creature.tuning.get<ClingerTuning>();
        if (!holds_on(creature)) return stay;
        const auto* choice = creature.property<std::string>(attack);
        const std::string_view how = choice != nullptr ? *choice : attacks.front();
        if (age >= rested_at && how != "none" && is_level_with_hero(creature)) {
            rested_at = age.time + clinger.rest;
            if (how != "spit" && creature.to_wall(creature.self.facing, clinger.leap_reach))
                return push(Leap{});
            return push(Spit{{mouth, {1, 0}, clinger.wind_up, clinger.recoil}});
        }
        wall.climb(creature, clinger.speed);
        return stay;
    }

    /// If it was placed or knocked off the wall, it makes for the nearest.
    static bool holds_on(Creature& creature) {
        const auto& clinger = creature.tuning.get<ClingerTuning>();
        const Facing facing = creature.self.facing;
        const auto behind = creature.to_wall(opposite(facing), clinger.leap_reach);
        const auto ahead = creature.to_wall(facing, behind.value_or(clinger.leap_reach));
        if (!ahead && !behind) return true;
        if (ahead) creature.turn_round();
        creature.self.mover.velocity.x = -sign(creature.self.facing) * clinger.leap_speed;
        return behind == 0;
    }

    static bool is_level_with_hero(const Creature& creature) {
        const Vec2 hero = creature.to_hero();
        return creature.faces(hero) && magnitude(hero.y) <= 1.5 * tile_size &&
               magnitude(hero.x) <= creature.tuning.get<ClingerTuning>().sight &&
               creature.has_line_to_hero();
    }
};

extern constinit const Species species{
    .name = "clinger",
    .size = {12, 18},
    .nature = Nature::flying_machine,
    .health = health_from<ClingerTuning>,
    .machine = machine_of<Climb, Scurry, Leap, Spit, WindUp, Flinch, Dying, Gone>,
    .properties = properties,
};

}  // namespace pushdown::creatures::clinger
