#include "game/hero/body.hpp"

namespace pushdown {

void Dead::enter(Hero& hero) {
    wait = hero.tuning.hurt.retry;
    hero.velocity = {};
    hero.emit(Event::Kind::death);
}

void Dead::update(Hero& hero) {
    wait.tick();
    hero.fall();
}

}  // namespace pushdown
