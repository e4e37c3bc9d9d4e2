#include "game/hero/hero.hpp"

#include "game/world.hpp"

namespace pushdown {

Hero::Hero(const Tick& tick)
    : tuning(tick.tuning),
      self(tick.world.hero),
      controls(self.controls),
      velocity(self.mover.velocity),
      facing(self.facing),
      tick_(tick) {}

bool Hero::on_platform() const {
    return tick_.terrain().under(self.mover.box()) == Tile::platform;
}

bool Hero::against_wall(Facing side) const {
    return tick_.terrain().blocks(self.mover.box() + turned({1, 0}, side));
}

bool Hero::has_headroom() const {
    return !tick_.terrain().blocks(Box::standing(self.mover.feet, hero_size));
}

bool Hero::takes_jump() {
    if (!controls.early_jump.running() || !(on_ground() || self.late_jump.running())) return false;
    controls.early_jump.stop();
    controls.take_press(Button::jump);
    return true;
}

void Hero::steer(double top_speed) {
    const auto heading = controls.heading();
    facing = heading.value_or(facing);
    const double goal = heading ? sign(facing) * top_speed : 0;
    const bool braking = (goal - velocity.x) * velocity.x < 0;
    const double grip = braking ? tuning.run.braking : tuning.run.acceleration;
    velocity.x = approach(velocity.x, goal, on_ground() ? grip : tuning.air.acceleration.value);
}

void Hero::fall() {
    const auto& air = tuning.air;
    const bool hanging = magnitude(velocity.y) < air.hang_speed;
    self.mover.fall(hanging ? air.gravity * air.hang_gravity : air.gravity.value, air.fall_speed);
}

void Hero::launch(double speed) {
    self.mover.launch(speed);
    self.late_jump.stop();
    self.adrift = {};
}

void Hero::drop_through_platform() {
    launch(0);
    self.mover.feet.y += 1;
}

void Hero::emit(Event::Kind kind) const {
    tick_.emit(kind, self.mover.feet, facing);
}

void Hero::move() {
    const bool stood = on_ground();
    self.late_jump.tick();
    if (stood) self.late_jump = tuning.jump.late;
    if (stood) controls.duck_delay.tick();

    const bool low = tick_.world.body.is<Duck>() || !has_headroom();
    self.mover.size = low ? low_hero_size : hero_size;
    pushdown::move(self.mover, tick_.terrain(), {tuning.jump.corner, tuning.jump.ledge});
    if (stood || !on_ground()) return;
    emit(tick_.world.body.is<Dive>() ? Event::Kind::dive_land : Event::Kind::land);
}

void Hero::finish_tick() {
    if (on_ground()) tick_.world.score.chain = 0;
    controls.finish_tick();
    self.safety.tick();
    self.grace.tick();
    self.adrift = on_ground() || velocity.y >= slowest_descent ? Ticks{} : self.adrift + Ticks{1};
    self.body_ages.tick();
    self.arms_ages.tick();
}

void Hero::observe(const fsm::Transition& transition) {
    self.body_ages.follow(transition.op);
    tick_.world.journal.changes.push_back({"body", std::nullopt, transition});
}

}  // namespace pushdown
