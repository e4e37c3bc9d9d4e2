#include "game/hero/body.hpp"

namespace pushdown {

auto Run::update(Hero& hero) -> Next<Stand, Push<Jump>, Push<Duck>, Push<Fall>> {
    if (!hero.controls.heading()) return Stand{};
    if (auto next = leave_feet(hero)) return next;
    hero.steer(hero.tuning.run.speed);
    if (stride.runs_out() && !hero.against_wall(hero.facing)) {
        hero.emit(Event::Kind::step);
        stride = hero.tuning.run.stride;
    }
    return stay;
}

}  // namespace pushdown
