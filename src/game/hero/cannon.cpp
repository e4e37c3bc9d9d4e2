#include "game/hero/cannon.hpp"

#include "game/world.hpp"

namespace pushdown {

bool Cannon::takes_press() {
    return tick_.world.hero.controls.take_press(Button::shoot);
}

bool Cannon::trigger_held() const {
    return tick_.world.hero.controls.holds(Button::shoot);
}

bool Cannon::body_in_control() const {
    return !tick_.world.body.is<Hurt, Dead>();
}

void Cannon::shoot(Shot::Kind kind) {
    World& world = tick_.world;
    const Vec2 muzzle = world.hero.mover.feet + world.hero.muzzle();
    const Vec2 aim = world.hero.aims_up() ? Vec2{0, -1} : Vec2{sign(world.hero.facing), 0};
    const auto id = static_cast<ShotId>(++world.score.shots);
    world.shots.push_back({kind, muzzle, muzzle, aim * tuning.speed, tuning.range, id});
    emit(kind == Shot::Kind::piercing ? Event::Kind::piercing_shot : Event::Kind::shot);
}

void Cannon::emit(Event::Kind kind) const {
    const Avatar& hero = tick_.world.hero;
    tick_.emit(kind, hero.mover.feet + hero.muzzle(), hero.facing);
}

void Cannon::observe(const fsm::Transition& transition) {
    tick_.world.hero.arms_ages.follow(transition.op);
    tick_.world.journal.changes.push_back({"arms", std::nullopt, transition});
}

}  // namespace pushdown
