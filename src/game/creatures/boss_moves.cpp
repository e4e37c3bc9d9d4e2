#include "game/creatures/boss.hpp"

namespace pushdown {

void Roar::enter(Beast& beast) {
    time = beast.tuning.boss.roar;
    beast.emit(Event::Kind::roar);
    if (beast.provoked()) beast.self.grudge = beast.tuning.boss.guard;
}

auto Roar::update(Beast& beast) -> Next<Pop> {
    if (time.runs_out()) return pop;
    beast.self.touch = Touch::harmless;  // Time to get out from under it.
    return stay;
}

auto Recover::update(Beast&) -> Next<Pop> {
    if (time.runs_out()) return pop;
    return stay;
}

auto Slam::enter(Beast&) const -> Next<Push<WindUp>> {
    return push(WindUp{warning});
}

auto Slam::update(Beast& beast) -> Next<Recover> {
    const auto& boss = beast.tuning.boss;
    Mover& mover = beast.self.mover;
    if (!std::exchange(leapt, true)) {
        const double way = std::clamp(beast.to_hero().x, -boss.leap_reach, +boss.leap_reach);
        mover.launch(boss.leap_speed);
        mover.velocity.x = way * beast.tuning.air.gravity / std::max(1.0, 2 * boss.leap_speed);
        beast.emit(Event::Kind::lunge);
    }
    if (!mover.grounded) return stay;

    for (const double side : {-1, 1})
        beast.fire(Shot::Kind::wave, {side * beast.species.size.x / 2, -6}, {side, 0});
    beast.emit(Event::Kind::slam);
    return Recover{boss.recover};
}

auto Rush::enter(Beast&) const -> Next<Push<WindUp>> {
    return push(WindUp{warning});
}

auto Rush::update(Beast& beast) -> Next<Recover> {
    if (beast.walk(beast.tuning.boss.rush_speed)) return stay;
    beast.emit(Event::Kind::slam);
    return Recover{beast.tuning.boss.recover};
}

void Stagger::enter(Beast& beast) {
    time = beast.tuning.boss.stagger;
    beast.self.mover.velocity = {};
    beast.emit(Event::Kind::stagger);
}

// The roar is a fair warning that the attack underneath is about to go on.
auto Stagger::update(Beast& beast) -> Next<Roar> {
    if (time.runs_out()) return Roar{};
    beast.self.touch = Touch::harmless;
    return stay;
}

}  // namespace pushdown
