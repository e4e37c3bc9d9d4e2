// Perches or circles. The first to see the hero cries, its neighbours are sent Alarmed, and they
// swoop one after another. A kick only ruffles it, so it is a stepping stone that stays.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::gull {

struct GullTuning {
    Count health;
    Distance sight;
    Distance radius;
    Duration lap;
    Duration rest;
    Duration cry;
    Distance earshot;
    Duration wind_up;
    Duration stagger;
    Speed swoop_speed;
    Speed speed;
    Duration tumble;
    FIELDS(health, sight, radius, lap, rest, cry, earshot, wind_up, stagger, swoop_speed, speed,
           tumble)
};

// One that is tame never attacks.
constexpr PropertyKind tame{"tame", PropertyKind::Type::flag};
constexpr std::array properties{tame};

namespace {

bool is_tame(const Creature& creature) {
    const bool* flag = creature.property<bool>(tame);
    return flag != nullptr && *flag;
}

void fly_towards(Creature& creature, Vec2 place) {
    const double speed = creature.tuning.get<GullTuning>().speed;
    const Vec2 way = place - creature.self.mover.feet;
    const double length = std::max(magnitude(way.x), magnitude(way.y));
    creature.self.mover.velocity = length > speed ? way * (speed / length) : way;
    creature.face(way);
}

/// Near enough a sine, of an angle in turns, with the same bits on every platform.
double wave(double turns) {
    const double half = 2 * (turns - static_cast<int>(turns)) - 1;
    return 4 * half * (magnitude(half) - 1);
}

}  // namespace

struct Bird;
struct Calm;

struct Circle : Within<Calm> {
    void update(Creature& creature, Age age) {
        const auto& gull = creature.tuning.get<GullTuning>();
        const double laps = 1.0 * age.time.count / gull.lap.count;
        fly_towards(creature,
                    creature.self.home + Vec2{wave(laps), wave(2 * laps) / 4} * gull.radius);
    }
};

struct Perch : Within<Calm> {
    static auto enter_from(Creature& creature, const Circle&, Age age) -> Next<Perch> {
        if (age.time == Ticks{} && creature.self.mover.grounded) return Perch{};
        return stay;
    }

    void update(Creature& creature) { creature.face(creature.to_hero()); }
};

struct Return : Within<Bird> {
    auto update(Creature& creature, Age age) -> Next<Circle> {
        constexpr Ticks lost{4 * ticks_per_second};
        const Vec2 way = creature.self.home - creature.self.mover.feet;
        const bool shut_out = age >= lost;
        if (shut_out) creature.play({.effect = "poof"_effect});
        if (shut_out || magnitude(way.x) + magnitude(way.y) < 1) {
            creature.go_home();
            return Circle{};
        }
        fly_towards(creature, creature.self.home);
        return stay;
    }
};

struct WindUp : creatures::WindUp {
    using ParentState = Bird;

    auto update(Creature& creature, Age age) const {
        creature.face(creature.to_hero());
        return creatures::WindUp::update(creature, age);
    }
};

/// An arc through where the hero was as the wind-up ended, and up the other side.
struct Swoop {
    using ParentState = Bird;
    static constexpr Touch touch = Touch::hurts_hero;

    int turn = 0;  ///< How many go before it.
    Vec2 way;
    FIELDS(turn, way)

    auto enter(Creature& creature) const -> Next<Push<WindUp>> {
        const auto& gull = creature.tuning.get<GullTuning>();
        return push(WindUp{{gull.wind_up + Ticks{turn * gull.stagger.count}}});
    }

    void resume(Creature& creature, Age age) {
        if (age > Ticks{}) return;
        const double most = creature.tuning.get<GullTuning>().sight;
        const Vec2 chest = creature.to_hero() - Vec2{0, 6};
        way = {std::clamp(chest.x, -most, most), std::clamp(chest.y, -most, most)};
        creature.play({"swoop"_sound});
    }

    auto update(Creature& creature, Age age) const -> Next<Return> {
        constexpr double quickest = 24;  // Ticks to the hero, however near.
        const double speed = std::max(1.0, +creature.tuning.get<GullTuning>().swoop_speed);
        const double time = std::max(quickest, (magnitude(way.x) + magnitude(way.y)) / speed);
        const double gone = age.time.count / time;
        if (gone >= 1.75) return Return{};
        creature.self.mover.velocity = {way.x / time, 2 * way.y / time * (1 - gone)};
        return stay;
    }
};

struct Cry : Within<Bird> {
    void enter(Creature& creature) {
        creature.face(creature.to_hero());
        creature.play({"gull_cry"_sound});
        creature.raise_alarm(creature.tuning.get<GullTuning>().earshot);
    }

    auto update(Creature& creature, Age age) -> Next<Swoop> {
        if (age >= creature.tuning.get<GullTuning>().cry) return Swoop{};
        return stay;
    }
};

struct Tumble : Within<Bird> {
    void enter(Creature& creature) { creature.play({"squawk"_sound}); }

    auto update(Creature& creature, Age age) -> Next<Return> {
        const auto& gull = creature.tuning.get<GullTuning>();
        if (age >= gull.tumble) return Return{};
        creature.self.mover.velocity.y =
            gull.speed * (1 - 1.0 * age.time.count / gull.tumble.count);
        return stay;
    }
};

struct Bird : Within<Alive> {
    auto on(Creature& creature, const Struck& blow) -> Next<Clear<Tumble>, Pass> {
        if (blow.kind != BlowKind::kick || blow.knockback != 0) return pass;
        creature.self.touch = Touch::harmless;
        return clear(Tumble{});
    }
};

/// Only a calm gull keeps watch, or heeds a cry.
struct Calm : Within<Bird> {
    auto update(Creature& creature, Age age) -> Next<Cry> {
        const auto& gull = creature.tuning.get<GullTuning>();
        const Vec2 hero = creature.to_hero();
        const bool near =
            magnitude(hero.x) <= gull.sight && hero.y <= gull.sight && hero.y >= -gull.sight / 3;
        if (age >= gull.rest && near && !is_tame(creature) && creature.has_line_to_hero())
            return Cry{};
        return stay;
    }

    auto on(Creature& creature, const Alarmed& alarm) -> Next<Swoop, Pass> {
        if (is_tame(creature)) return pass;
        return Swoop{alarm.turn};
    }
};

extern constinit const Species species{
    .name = "gull",
    .size = {18, 14},
    .nature = Nature::bird,
    .health = health_from<GullTuning>,
    .machine = machine_of<Circle, Perch, Cry, Swoop, WindUp, Return, Tumble, Flinch, Dying,
                          Rebuild<Circle>>,
    .properties = properties,
};

}  // namespace pushdown::creatures::gull
