#include "game/hero/arms.hpp"

namespace pushdown {

void Fire::enter(Cannon& cannon) {
    cannon.shoot(kind);
    cooldown = cannon.tuning.cooldown;
}

auto Fire::update(Cannon& cannon) -> Next<Fire, Charge, Ready> {
    if (cannon.takes_press()) pressed_again = true;
    if (!cooldown.runs_out()) return stay;
    if (pressed_again) return Fire{};
    if (cannon.trigger_held()) return Charge{};
    return Ready{};
}

}  // namespace pushdown
