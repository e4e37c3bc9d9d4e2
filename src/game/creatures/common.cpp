#include "game/creatures/common.hpp"

namespace pushdown {

void WindUp::enter(Beast& beast) {
    beast.emit(Event::Kind::wind_up);
}

auto WindUp::update(Beast&) -> Next<Pop> {
    if (time.runs_out()) return pop;
    return stay;
}

auto Turn::update(Beast& beast) -> Next<Pop> {
    if (!time.runs_out()) return stay;
    beast.turn_round();
    return pop;
}

auto Shoot::enter(Beast&) const -> Next<Push<WindUp>> {
    return push(WindUp{warning});
}

auto Shoot::update(Beast& beast) -> Next<Pop> {
    if (!wait.runs_out()) return stay;
    if (rounds == 0) return pop;
    beast.fire(Shot::Kind::spark, muzzle, aim);
    beast.emit(Event::Kind::enemy_shot, muzzle);
    --rounds;
    wait = recoil;
    return stay;
}

auto Attack::enter(Beast& beast) const -> Next<Push<WindUp>> {
    beast.face(beast.finds(quarry).value_or(Vec2{}));
    return push(WindUp{warning});
}

void Attack::resume(Beast& beast) {
    beast.emit(Event::Kind::lunge);
}

auto Attack::update(Beast& beast) -> Next<Pop> {
    if (lunge.runs_out()) return pop;
    beast.self.touch = quarry == Quarry::hero ? Touch::hurts_hero : Touch::kills_prey;
    beast.walk(speed);
    return stay;
}

void Flinch::enter(Beast& beast) {
    time = beast.tuning.creatures.flinch;
}

auto Flinch::update(Beast& beast) -> Next<Pop> {
    if (time.runs_out()) return pop;
    beast.self.touch = Touch::harmless;
    return stay;
}

}  // namespace pushdown
