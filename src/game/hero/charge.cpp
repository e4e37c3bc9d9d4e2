#include "game/hero/arms.hpp"

namespace pushdown {

void Charge::enter(Cannon& cannon) {
    filling = cannon.tuning.charge;
    cannon.emit(Event::Kind::charging);
}

auto Charge::update(Cannon& cannon) -> Next<Fire, Ready> {
    // A press here means that the button was let go, and pressed again, during a freeze.
    const bool pressed = cannon.takes_press();
    if (full() && (pressed || !cannon.trigger_held())) return Fire{Shot::Kind::piercing};
    if (pressed) return Fire{};
    if (!cannon.trigger_held()) return Ready{};
    if (!filling.runs_out() && full()) cannon.emit(Event::Kind::charged);
    return stay;
}

}  // namespace pushdown
