// States that many species share, and the machine that most of them build on.
#pragma once

#include "game/creatures/beast.hpp"
#include "game/states.hpp"

namespace pushdown {

/// The warning before an attack. The attack pushes it on entering, and goes on when it pops.
struct WindUp {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct Turn {
    Timer time;
    FIELDS(time)

    auto update(Beast& beast) -> Next<Pop>;
};

struct Shoot {
    Vec2 muzzle;
    Vec2 aim;
    Ticks warning;
    Ticks recoil;
    int rounds = 1;
    Timer wait;
    FIELDS(muzzle, aim, warning, recoil, rounds, wait)

    auto enter(Beast& beast) const -> Next<Push<WindUp>>;
    auto update(Beast& beast) -> Next<Pop>;
};

/// A wind-up, then a lunge that hurts its quarry.
struct Attack {
    Quarry quarry;
    Ticks warning;
    double speed;
    Timer lunge;
    FIELDS(quarry, warning, speed, lunge)

    auto enter(Beast& beast) const -> Next<Push<WindUp>>;
    void resume(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct Flinch {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Pop>;
};

struct Gone {};

/// Comes back at home, whole, and starts again in `First`.
template <class First>
struct Rebuild {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast) {
        time = beast.tuning.creatures.rebuild;
        beast.go_home();
    }

    auto update(Beast& beast) -> Next<First> {
        if (!time.runs_out()) return stay;
        beast.self.health = beast.species.health(beast.tuning);
        return First{};
    }
};

template <class Then>
struct Dying {
    Timer time;
    FIELDS(time)

    auto update(Beast& beast) -> Next<Then> {
        if (!time.runs_out()) return stay;
        const bool animal = beast.species.nature == Species::Nature::animal;
        beast.emit(animal ? Event::Kind::poof : Event::Kind::explosion,
                   {0, -beast.species.size.y / 2});
        return Then{};
    }
};

/// A creature that starts in `Start`, flinches when wounded, and after dying is `End`.
/// A species that takes blows in another way has a `struck` of its own, as ShieldBearer does.
template <class End, class Start, class... Others>
struct Mind : fsm::Machine<Beast, stack_depth, Start, Others..., Flinch, Dying<End>, End> {
    using First = Start;

    auto struck(Beast& beast, const Blow& blow) const -> Next<Push<Flinch>, Clear<Dying<End>>> {
        beast.self.health -= blow.damage;
        if (!beast.self.alive()) return clear(Dying<End>{beast.tuning.creatures.dying});
        if (this->template is<Flinch>()) return stay;
        return push(Flinch{});
    }
};

}  // namespace pushdown
