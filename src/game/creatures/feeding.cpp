#include "game/creatures/feeding.hpp"

namespace pushdown {

auto go_for(Beast& beast, Quarry quarry, double speed)
    -> Next<Push<Approach>, Push<Attack>, Push<PickUp>> {
    const auto& feeding = beast.tuning.feeding;
    if (!beast.reaches(quarry)) return push(Approach{quarry, speed});
    if (quarry == Quarry::meat) return push(PickUp{});
    return push(Attack{quarry, feeding.wind_up, feeding.pounce_speed, feeding.pounce});
}

void Approach::enter(Beast& beast) {
    patience = beast.tuning.feeding.patience;
}

auto Approach::update(Beast& beast) -> Next<Pop> {
    const auto way = beast.finds(quarry);
    if (!way || beast.reaches(quarry)) return pop;
    if (quarry != Quarry::hero && beast.provoked()) return pop;
    if (patience.runs_out()) {
        beast.lose_interest();
        return pop;
    }
    if (magnitude(way->x) <= speed) return stay;  // Right below it; a step would only overshoot.
    beast.face(*way);
    beast.walk(speed);
    return stay;
}

void PickUp::enter(Beast& beast) {
    beast.face(beast.finds(Quarry::meat).value_or(Vec2{}));
    time = beast.tuning.feeding.pick_up;
}

auto PickUp::update(Beast& beast) -> Next<Pop> {
    if (!time.runs_out()) return stay;
    beast.take_meat();  // Unless someone was quicker.
    return pop;
}

void Eat::enter(Beast& beast) {
    time = beast.tuning.feeding.eat;
    beast.emit(Event::Kind::bite);
}

auto Eat::update(Beast& beast) -> Next<Pop> {
    if (!time.runs_out()) return stay;
    beast.self.carries_meat = false;
    beast.self.fed = beast.tuning.feeding.appetite;
    return pop;
}

}  // namespace pushdown
