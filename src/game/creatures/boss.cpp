// The Warden. Its phase is the bottom of the stack, attacks are pushed over that, and a kick pushes
// Stagger over the attack, which goes on afterwards. Only then is its core open, and only low down.
#include "game/air_tuning.hpp"
#include "game/creatures/common.hpp"

namespace pushdown::creatures::boss {

struct BossTuning {
    Count health;
    Distance sight;
    Duration roar;
    Speed speed;
    Duration pause;
    Duration wind_up;
    Fraction haste;
    Count rounds;
    Duration recoil;
    Speed leap_speed;
    Distance leap_reach;
    Speed rush_speed;
    Acceleration rush_acceleration;
    Duration recover;
    Duration stagger;
    Duration guard;
    Duration dying;
    FIELDS(health, sight, roar, speed, pause, wind_up, haste, rounds, recoil, leap_speed,
           leap_reach, rush_speed, rush_acceleration, recover, stagger, guard, dying)
};

// These follow the sprite.
constexpr Vec2 cannon_tip{30, -20};
constexpr double core_height = 11;
constexpr double fist_height = 28;

constexpr Cue slam_cue{"slam"_sound, "dust_dive"_effect, 1};

struct Awake {
    static constexpr bool health_bar = true;

    int phase = 0;
    FIELDS(phase)

    /// Each phase is quicker than the one before.
    Ticks hurried(const Creature& creature, Ticks time) const {
        const double share = 1 - creature.tuning.get<BossTuning>().haste * (phase - 1);
        return {std::max(1, static_cast<int>(time.count * share))};
    }
};

struct Attacking;

struct Roar : Within<Awake> {
    static constexpr Touch touch = Touch::harmless;  // Time to get out from under it.

    void enter(Creature& creature) { creature.play({.sound = "roar"_sound, .shake = 0.7}); }

    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age >= creature.tuning.get<BossTuning>().roar) return pop;
        return stay;
    }
};

struct WindUp : creatures::WindUp {
    using ParentState = Attacking;
};

struct Recover : Within<Attacking> {
    static constexpr Touch touch = Touch::harmless;  // A hero who jumps a rush comes down on it.

    auto update(Creature& creature, Age age) -> Next<Pop> {
        if (age >= creature.tuning.get<BossTuning>().recover) return pop;
        return stay;
    }
};

namespace {

auto wind_up(const Creature& creature, const Awake& awake) -> Next<Push<WindUp>> {
    return push(WindUp{{awake.hurried(creature, creature.tuning.get<BossTuning>().wind_up)}});
}

}  // namespace

struct Volley : Shoot {
    using ParentState = Attacking;

    auto enter(Creature& creature, Awake& awake) {
        const auto& boss = creature.tuning.get<BossTuning>();
        *this = {{cannon_tip, {1, 0}, {}, boss.recoil, boss.rounds}};
        return wind_up(creature, awake);
    }
};

struct Slam : Within<Attacking> {
    bool leapt = false;
    FIELDS(leapt)

    auto enter(Creature& creature, Awake& awake) { return wind_up(creature, awake); }

    // Kicked out of the air, it leaps again: waves with no leap before them would have no warning.
    void resume(Creature&) { leapt = false; }

    auto update(Creature& creature) -> Next<Recover> {
        if (!std::exchange(leapt, true)) leap(creature);
        if (!creature.self.mover.grounded) return stay;
        for (const double side : {-1, 1})
            creature.fire(ShotKind::wave, {side * creature.species.size.x / 2, -6}, {side, 0});
        creature.play(slam_cue);
        return Recover{};
    }

    static void leap(Creature& creature) {
        const auto& boss = creature.tuning.get<BossTuning>();
        const double gravity = creature.tuning.get<AirTuning>().gravity;
        double way = std::clamp(creature.to_hero().x, -boss.leap_reach, +boss.leap_reach);
        if (!creature.has_ground_at(way)) way = 0;
        creature.launch(boss.leap_speed);
        creature.self.mover.velocity.x = way * gravity / std::max(1.0, 2 * boss.leap_speed);
        creature.play(lunge_cue);
    }
};

/// It gathers speed, and only its fists hurt, so that a plain jump clears it even from close by.
struct Rush : Within<Attacking> {
    Touch touch() const { return under_hero ? Touch::harmless : Touch::hurts_hero; }

    double speed = 0;
    bool under_hero = false;
    FIELDS(speed, under_hero)

    auto enter(Creature& creature, Awake& awake) { return wind_up(creature, awake); }
    void resume(Creature&) { speed = 0; }

    auto update(Creature& creature) -> Next<Recover> {
        const auto& boss = creature.tuning.get<BossTuning>();
        under_hero = creature.to_hero().y < -fist_height;
        speed = approach(speed, boss.rush_speed, boss.rush_acceleration);
        if (creature.walk(speed)) return stay;
        creature.play(slam_cue);
        return Recover{};
    }
};

/// Walks at the hero, and takes its attacks in turn.
template <class... Attacks>
struct Phase : Within<Awake> {
    Ticks attack_at;  ///< Of its age, which stands still during an attack.
    int attacks = 0;
    FIELDS(attack_at, attacks)

    auto enter(Creature&, Awake& awake) -> Next<Push<Roar>> {
        ++awake.phase;
        return push(Roar{});
    }

    auto update(Creature& creature, Age age, Awake& awake) -> Next<Push<Attacks>...> {
        const auto& boss = creature.tuning.get<BossTuning>();
        creature.face(creature.to_hero());
        if (age >= attack_at) {
            attack_at = age.time + awake.hurried(creature, boss.pause);
            const std::array in_turn{Next<Push<Attacks>...>{push(Attacks{})}...};
            return in_turn.at(attacks++ % in_turn.size());
        }
        if (magnitude(creature.to_hero().x) > creature.species.size.x) creature.walk(boss.speed);
        return stay;
    }
};

struct PhaseOne : Phase<Volley, Slam> {};
struct PhaseTwo : Phase<Rush, Volley> {};
struct PhaseThree : Phase<Slam, Rush, Volley> {};

struct Sleep {
    auto update(Creature& creature) -> Next<PhaseOne> {
        if (creature.sees_hero(creature.tuning.get<BossTuning>().sight)) return PhaseOne{};
        return stay;
    }
};

struct Defeated {
    void enter(Creature& creature) { creature.clear_level(); }
};

/// A string of blasts, then all of them at once, and as long again to look at the wreck.
struct BlowUp {
    auto update(Creature& creature, Age age) -> Next<Defeated> {
        constexpr std::array<Vec2, 7> blasts{
            {{-22, -34}, {24, -12}, {2, -50}, {-30, -10}, {26, -38}, {-4, -8}, {0, -28}}};
        constexpr Ticks between_blasts{7};
        const Ticks length = creature.tuning.get<BossTuning>().dying;
        const int to_climax = length.count / 2 - 1 - age.time.count;
        if (age >= length) return Defeated{};
        if (to_climax == 0) {
            for (const Vec2 blast : blasts) creature.play(explosion_cue, blast * 1.25);
            creature.play(slam_cue);
        } else if (to_climax > 0 && age.time.every(between_blasts)) {
            creature.play(explosion_cue,
                          blasts.at(age.time.count / between_blasts.count % blasts.size()));
        }
        return stay;
    }
};

struct Stagger : Within<Awake> {
    static constexpr Touch touch = Touch::harmless;
    static constexpr std::string_view prompt = "{down} + {shoot}";

    bool wounded = false;
    FIELDS(wounded)

    void enter(Creature& creature) {
        creature.self.mover.velocity = {};
        creature.play({"stagger"_sound});
    }

    // The roar is a fair warning that the attack underneath is about to go on.
    auto update(Creature& creature, Age age) -> Next<Roar> {
        if (age >= creature.tuning.get<BossTuning>().stagger) return Roar{};
        return stay;
    }

    auto on(Creature& creature, const Struck& blow, Awake& awake)
        -> Next<Clear<PhaseTwo>, Clear<PhaseThree>, Clear<BlowUp>> {
        CreatureData& self = creature.self;
        if (blow.kind == BlowKind::kick || blow.place.y < self.mover.feet.y - core_height)
            return stay;
        wounded = true;
        self.health -= blow.damage;
        if (!self.alive()) return clear(BlowUp{});
        if (self.health * 3 > (3 - awake.phase) * creature.tuning.get<BossTuning>().health)
            return stay;
        if (awake.phase == 1) return clear(PhaseTwo{});
        return clear(PhaseThree{});
    }

    void exit(Creature& creature) const {
        if (wounded) creature.self.guard = creature.tuning.get<BossTuning>().guard;
    }
};

/// Open to a kick, though not straight after a stagger: the interrupted attack has to be faced.
struct Attacking : Within<Awake> {
    std::string_view prompt(const CreatureData& self) const {
        return self.guard.running() ? "" : "{down}";
    }

    auto on(Creature& creature, const Struck& blow) -> Next<Push<Stagger>> {
        if (blow.kind == BlowKind::kick && !creature.self.guard.running()) return push(Stagger{});
        return stay;
    }
};

extern constinit const Species species{
    .name = "boss",
    .size = {40, 42},
    .nature = Nature::machine,
    .health = health_from<BossTuning>,
    .machine = machine_of<Sleep, PhaseOne, PhaseTwo, PhaseThree, Roar, Volley, Slam, Rush, WindUp,
                          Recover, Stagger, BlowUp, Defeated>,
    .boss = true,
};

}  // namespace pushdown::creatures::boss
