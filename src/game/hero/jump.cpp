#include "game/hero/body.hpp"

namespace pushdown {

void Jump::enter(Hero& hero) const {
    hero.launch(speed);
    if (from == From::legs) hero.emit(Event::Kind::jump);
}

auto Jump::update(Hero& hero) const -> Next<Fall, Dive, Pop> {
    if (hero.on_ground()) return pop;
    if (hero.controls.take_press(Button::down)) return Dive{};
    if (hero.velocity.y >= 0) return Fall{};

    hero.steer(hero.tuning.run.speed);
    if (from == From::legs && !hero.controls.holds(Button::jump)) {
        hero.velocity.y = approach(hero.velocity.y, 0, hero.tuning.jump.release_gravity);
    } else {
        hero.fall();
    }
    return stay;
}

auto Jump::resume(Hero&) -> Next<Fall> {
    return Fall{};
}

}  // namespace pushdown
