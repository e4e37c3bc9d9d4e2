#include "game/hero/body.hpp"

namespace pushdown {

void Dive::enter(Hero& hero) {
    hero.facing = hero.controls.heading().value_or(hero.facing);
    hero.controls.spend(Button::down);  // So that the landing is not a duck.
    hero.emit(Event::Kind::dive);
}

auto Dive::update(Hero& hero) -> Next<Pop> {
    if (hero.on_ground()) return pop;
    const auto& dive = hero.tuning.dive;
    hero.velocity = turned({dive.forward_speed, dive.down_speed}, hero.facing);
    return stay;
}

auto Dive::resume(Hero&) -> Next<Fall> {
    return Fall{};
}

}  // namespace pushdown
