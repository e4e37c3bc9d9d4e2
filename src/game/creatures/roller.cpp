// An armoured pillbug, which curls up and rolls at the hero. Jump it, or slide into it and bowl it
// at the others. A blow climbs through its parents until one answers: Curled, Shelled, Alive.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::roller {

struct RollerTuning {
    Count health;
    Distance sight;
    Speed speed;
    Duration turn;
    Duration wind_up;
    Speed roll_speed;
    Speed bowl_speed;
    Speed top_speed;
    Acceleration friction;
    Acceleration slope_pull;
    Duration dizzy;
    FIELDS(health, sight, speed, turn, wind_up, roll_speed, bowl_speed, top_speed, friction,
           slope_pull, dizzy)
};

struct Shelled;
struct Curled;
struct Crawl;

/// On its back, and soft.
struct Dizzy : Within<Shelled> {
    void enter(Creature& creature) {
        constexpr double hop = 2.5;
        creature.launch(hop);
        creature.self.mover.velocity.x = 0;
        creature.play({"bonk"_sound, "dust_land"_effect, 0.2});
    }

    auto update(Creature& creature, Age age) -> Next<Crawl>;
};

struct Roll {
    using ParentState = Curled;
    static constexpr Touch touch = Touch::hurts_hero;

    double speed;
    FIELDS(speed)

    auto update(Creature& creature, Age age) -> Next<Dizzy> {
        const auto& roller = creature.tuning.get<RollerTuning>();
        Mover& mover = creature.self.mover;
        const Vec2 moved = mover.feet - mover.was;
        if (age > Ticks{} && (moved.x * sign(creature.self.facing) <= 0 || speed <= roller.speed))
            return Dizzy{};
        if (mover.grounded && moved.x != 0) {
            const double downhill = std::clamp(moved.y / magnitude(moved.x), -1.0, 1.0);
            speed += downhill * roller.slope_pull - roller.friction;
            speed = std::clamp(speed, 0.0, +roller.top_speed);
            if (age.time.every({9})) creature.play({"roll"_sound, "dust_run"_effect});
        }
        mover.velocity.x = sign(creature.self.facing) * speed;
        return stay;
    }
};

/// Kicked away, and now the hero's weapon.
struct Bowl : Roll {
    static constexpr Touch touch = Touch::bowls_over;
};

struct Curl : Within<Curled> {
    void enter(Creature& creature) { creature.play({"curl"_sound}); }

    auto update(Creature& creature, Age age) -> Next<Roll> {
        const auto& roller = creature.tuning.get<RollerTuning>();
        if (age < roller.wind_up) return stay;
        creature.play(lunge_cue);
        return Roll{roller.roll_speed};
    }
};

struct Crawl : Within<Shelled> {
    auto update(Creature& creature) -> Next<Curl, Push<Turn>> {
        const auto& roller = creature.tuning.get<RollerTuning>();
        const Vec2 hero = creature.to_hero();
        // As far down as along, so that it sees to the foot of a slope.
        const bool near =
            magnitude(hero.x) <= roller.sight && magnitude(hero.y) <= tile_size + magnitude(hero.x);
        if (near && creature.has_line_to_hero()) {
            creature.face(hero);
            return Curl{};
        }
        if (!creature.walk(roller.speed)) return push(Turn{roller.turn});
        return stay;
    }
};

auto Dizzy::update(Creature& creature, Age age) -> Next<Crawl> {
    if (age >= creature.tuning.get<RollerTuning>().dizzy) return Crawl{};
    return stay;
}

/// Any blow that would knock it back sends it bowling.
struct Shelled : Within<Alive> {
    auto on(Creature& creature, const Struck& blow) -> Next<Bowl, Pass> {
        if (blow.knockback == 0) return pass;
        creature.face(blow.way);
        creature.self.touch = Touch::bowls_over;
        return Bowl{{creature.tuning.get<RollerTuning>().bowl_speed}};
    }
};

/// Shots glance off it, and a dive-kick knocks it open.
struct Curled : Within<Shelled> {
    auto on(Creature&, const Struck& blow) -> Next<Dizzy, Pass> {
        if (blow.knockback != 0) return pass;
        if (blow.kind == BlowKind::kick) return Dizzy{};
        return stay;
    }
};

extern constinit const Species species{
    .name = "roller",
    .size = {16, 16},
    .nature = Nature::animal,
    .health = health_from<RollerTuning>,
    .machine = machine_of<Crawl, Turn, Curl, Roll, Bowl, Dizzy, Flinch, Dying, Gone>,
};

}  // namespace pushdown::creatures::roller
