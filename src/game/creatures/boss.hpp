// The Warden. Its phase is the bottom of the stack, attacks are pushed over that, and a kick pushes
// Stagger over the attack, which goes on afterwards. Only then is its core open, and only low down.
#pragma once

#include "game/creatures/common.hpp"

namespace pushdown {

struct PhaseOne;

struct Sleep {
    auto update(Beast& beast) -> Next<PhaseOne>;
};

struct Roar {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct Recover {
    Timer time;
    FIELDS(time)

    auto update(Beast& beast) -> Next<Pop>;
};

struct Volley : Shoot {};

struct Slam {
    Ticks warning;
    bool leapt = false;
    FIELDS(warning, leapt)

    auto enter(Beast& beast) const -> Next<Push<WindUp>>;
    void resume(Beast& beast);
    auto update(Beast& beast) -> Next<Recover>;
};

struct Rush {
    Ticks warning;
    double speed = 0;
    FIELDS(warning, speed)

    auto enter(Beast& beast) const -> Next<Push<WindUp>>;
    void resume(Beast&) { speed = 0; }
    auto update(Beast& beast) -> Next<Recover>;
};

struct Stagger {
    Timer time;
    int health_before = 0;
    FIELDS(time, health_before)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Roar>;
    void exit(Beast& beast) const;
};

/// What the three phases have in common.
struct Phase {
    Timer lull;
    int attacks = 0;
    FIELDS(lull, attacks)

    auto enter(Beast& beast) -> Next<Push<Roar>>;

    /// Walks at the hero. When it is time to attack, gives the number of attacks so far.
    std::optional<int> stalk(Beast& beast, Ticks between_attacks);
};

struct PhaseOne : Phase {
    auto update(Beast& beast) -> Next<Push<Volley>, Push<Slam>>;
};

struct PhaseTwo : Phase {
    auto update(Beast& beast) -> Next<Push<Volley>, Push<Rush>>;
};

struct PhaseThree : Phase {
    auto update(Beast& beast) -> Next<Push<Volley>, Push<Slam>, Push<Rush>>;
};

struct Defeated {
    void enter(Beast& beast) { beast.clear_level(); }
};

struct BlowUp {
    int age = 0;
    FIELDS(age)

    auto update(Beast& beast) -> Next<Defeated>;
};

struct Boss : fsm::Machine<Beast, stack_depth, Sleep, PhaseOne, PhaseTwo, PhaseThree, Roar, Volley,
                           Slam, Rush, WindUp, Recover, Stagger, BlowUp, Defeated> {
    using First = Sleep;
    static constexpr Species species{
        "boss", {40, 42}, Species::Nature::machine, [](const Tuning& tuning) {
            return tuning.boss.health;
        }};

    /// Not straight after a stagger, so that the attack which was interrupted has to be faced.
    bool can_be_kicked(const Figure& self) const {
        return is<WindUp, Volley, Slam, Rush, Recover>() && !self.guard.running();
    }

    auto struck(Beast& beast, const Blow& blow) const
        -> Next<Push<Stagger>, Clear<PhaseTwo>, Clear<PhaseThree>, Clear<BlowUp>>;
};

}  // namespace pushdown
