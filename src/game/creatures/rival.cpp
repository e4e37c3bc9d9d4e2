// The rival courier. It runs on the hero's own body and arms machines (see courier.cpp), and this
// third machine is its player. The phase is the bottom of the stack, a tactic is pushed over that,
// and the warning over the tactic.
#include "game/creatures/rival/tactics.hpp"
#include "game/hero/tuning.hpp"

namespace pushdown::creatures::rival {

struct Boast {
    using ParentState = Fighting;
    std::string_view prompt() const {
        constexpr std::array lines{"Same moves. My parcel.", "Fine. First class.", "Express!"};
        return lines.at(phase - 1);
    }

    int phase;
    FIELDS(phase)

    // It fights fair: between phases, it leaves its lunch for a hero who is hurt.
    void enter(Creature& creature) const {
        creature.play({.sound = "boast"_sound, .shake = 0.3});
        const bool hurt = creature.hero().health < creature.tuning.get<HurtTuning>().health;
        if (phase > 1 && hurt) creature.leave_meat();
    }

    // A flourish for each phase.
    auto update(Creature& creature, Age age) const -> Next<Pop> {
        constexpr int beat = 16;
        if (age >= tuning_of(creature).boast) return pop;
        face_hero(creature);
        if (age.time.count % beat == beat - 1 && age.time.count / beat < phase)
            creature.press({slash});
        return stay;
    }
};

/// Keeps its eye on the hero, returns their shots, and takes its tactics in turn.
template <class... Tactics>
struct Phase : Within<Guarded> {
    Ticks attack_at;  ///< Of its age, which stands still during an attack.
    FIELDS(attack_at)

    auto enter(Creature& creature, Fighting& fight) -> Next<Push<Boast>> {
        fight.attacks = 0;
        return push(Boast{phase_of(creature)});
    }

    auto update(Creature& creature, Age age, Fighting& fight) -> Next<Push<Tactics>...> {
        if (age < attack_at) {
            face_hero(creature);
            parry(creature, [](const Shot&) { return true; });
            return stay;
        }
        const std::array in_turn{Next<Push<Tactics>...>{push(Tactics{})}...};
        const auto next = in_turn.at(fight.attacks++ % in_turn.size());
        attack_at = age.time + hurried(creature, tuning_of(creature).pause);
        if (fight.chains(creature)) attack_at = age.time + Ticks{1};
        return next;
    }
};

struct PhaseOne : Phase<Sweep, Volley, Swoop> {};
struct PhaseTwo : Phase<Lunge, Rally, Swoop, Volley, Sweep> {};
struct PhaseThree : Phase<Sweep, Lunge, Swoop, Rally, Volley> {};

/// Down out of the sky, boot first, to the far side of its home.
struct Arrive {
    auto update(Creature& creature, Age age) -> Next<PhaseOne> {
        const bool landed = creature.self.mover.grounded && !kicks(creature);
        if (landed || age >= tuning_of(creature).patience) return PhaseOne{};
        if (age.time == Ticks{1}) {
            run(creature, side_of(-creature.to_hero().x));
            creature.press({down});
        }
        return stay;
    }
};

struct Lurk {
    static constexpr bool hidden = true;

    auto update(Creature& creature) -> Next<Arrive> {
        const bool near = magnitude(creature.to_hero().x) <= tuning_of(creature).sight;
        if (near && creature.has_line_to_hero()) return Arrive{};
        return stay;
    }
};

struct Defeated {
    void enter(Creature& creature) { creature.clear_level(); }
};

/// Back on its feet, it fires into the sky: three shots, and a charged one.
struct Salute {
    static constexpr std::string_view prompt = "...It's yours. Go and deliver it.";

    void enter(Creature& creature) { creature.revive_courier(); }

    auto update(Creature& creature, Age age) -> Next<Defeated> {
        const int length = tuning_of(creature).salute.count;
        if (age.time.count >= length) return Defeated{};
        const int twelfth = age.time.count * 12 / length;
        face_hero(creature);
        creature.press({up});
        if (twelfth == 1 || twelfth == 3 || (twelfth >= 5 && twelfth < 10)) creature.press({shoot});
        return stay;
    }
};

/// Out of hearts, just as the hero would be.
struct Beaten {
    void enter(Creature& creature) {
        creature.wound_courier(creature.hero().mover.feet, 0);
        glint(creature);
        creature.play({"slam"_sound, "ability"_effect, 1}, {0, -8});
    }

    auto update(Creature& creature, Age age) -> Next<Salute> {
        if (age >= tuning_of(creature).down) return Salute{};
        return stay;
    }
};

auto Reel::update(Creature& creature, Age age) const
    -> Next<Pop, Clear<PhaseTwo>, Clear<PhaseThree>, Clear<Beaten>> {
    const auto& rival = tuning_of(creature);
    const bool in_control = creature.courier().body.traits(creature.tuning).in_control;
    if (age < rival.reel || (!in_control && age < rival.patience)) return stay;
    if (!creature.self.alive()) return clear(Beaten{});
    if (phase_of(creature) == phase) return pop;
    if (phase_of(creature) == 2) return clear(PhaseTwo{});
    return clear(PhaseThree{});
}

extern constinit const Species species{
    .name = "rival",
    .size = {10, 26},
    .nature = Nature::courier,
    .health = health_from<RivalTuning>,
    .machine = machine_of<Lurk, Arrive, PhaseOne, PhaseTwo, PhaseThree, Boast, Volley, Sweep, Swoop,
                          Lunge, Rally, Position, Scale, Tell, Evade, Taunt, Winded, Reel, Beaten,
                          Salute, Defeated>,
    .boss = true,
};

}  // namespace pushdown::creatures::rival
