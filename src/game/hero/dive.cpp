#include "game/hero/body.hpp"

namespace pushdown {

void Dive::enter(Hero& hero) {
    hero.facing = hero.controls.heading().value_or(hero.facing);
    hero.controls.duck_delay = hero.tuning.dive.duck_delay;
    hero.emit(Event::Kind::dive);
}

auto Dive::update(Hero& hero) -> Next<Fall, Pop> {
    constexpr Ticks longest_level_dive{ticks_per_second / 2};
    const auto& dive = hero.tuning.dive;
    if (hero.on_ground()) return pop;
    if (dive.down_speed < slowest_descent && hero.self.body_ages.top() > longest_level_dive)
        return Fall{};
    hero.velocity = turned({dive.forward_speed, dive.down_speed}, hero.facing);
    return stay;
}

auto Dive::resume(Hero&) -> Next<Fall> {
    return Fall{};
}

}  // namespace pushdown
