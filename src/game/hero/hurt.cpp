#include "game/hero/body.hpp"

namespace pushdown {

void Hurt::enter(Hero& hero) {
    stun = hero.tuning.hurt.stun;
    hero.launch(hero.tuning.hurt.knockup_speed);
    hero.velocity.x = sign(thrown) * hero.tuning.hurt.knockback_speed;
    hero.emit(Event::Kind::hurt);
}

auto Hurt::update(Hero& hero) -> Next<Pop> {
    if (stun.runs_out()) return pop;
    hero.fall();
    return stay;
}

}  // namespace pushdown
