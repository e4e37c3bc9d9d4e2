#include "game/hero/body.hpp"

namespace pushdown {

auto leave_feet(Hero& hero) -> Next<Push<Jump>, Push<Duck>, Push<Fall>> {
    if (hero.takes_jump()) {
        hero.controls.take_press(Button::down);  // Or the jump would turn straight into a dive.
        return push(Jump{hero.tuning.jump.speed});
    }
    if (!hero.on_ground()) return push(Fall{});
    const bool ducks = hero.controls.holds(Button::down) && !hero.controls.duck_delay.running();
    if (ducks || !hero.has_headroom()) return push(Duck{});
    return stay;
}

auto Stand::update(Hero& hero) -> Next<Run, Push<Jump>, Push<Duck>, Push<Fall>> {
    if (hero.controls.heading()) return Run{};
    if (auto next = leave_feet(hero)) return next;
    hero.steer(0);
    return stay;
}

}  // namespace pushdown
