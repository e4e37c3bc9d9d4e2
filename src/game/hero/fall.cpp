#include "game/hero/body.hpp"

namespace pushdown {

auto Fall::update(Hero& hero) -> Next<Jump, Dive, Pop> {
    if (hero.on_ground()) return pop;
    if (hero.takes_jump()) return Jump{hero.tuning.jump.speed};
    if (hero.controls.take_press(Button::down)) return Dive{};
    hero.steer(hero.tuning.run.speed);
    hero.fall();
    return stay;
}

}  // namespace pushdown
