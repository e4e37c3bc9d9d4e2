#include "game/hero/body.hpp"

namespace pushdown {

void Duck::enter(Hero& hero) {
    hero.emit(Event::Kind::duck);
}

auto Duck::update(Hero& hero) -> Next<Fall, Pop> {
    if (!hero.on_ground()) return Fall{};
    if (!hero.controls.holds(Button::down) && hero.has_headroom()) return pop;
    if (hero.on_platform() && hero.takes_jump()) {
        hero.drop_through_platform();
        hero.controls.take_press(Button::down);  // It was pressed on the ground, so it is no dive.
        return Fall{};
    }
    hero.steer(hero.tuning.run.crawl_speed);
    return stay;
}

}  // namespace pushdown
