#include "game/hero/hero.hpp"

#include "game/air_tuning.hpp"
#include "game/hero/arms.hpp"

namespace pushdown {

bool Hero::on_platform() const {
    return context_.terrain().under(self.mover.box()) == Tile::platform;
}

bool Hero::against_wall(Facing side) const {
    return terrain().blocks(terrain().stepped(self.mover.box(), sign(side), false));
}

bool Hero::fits(const Stance& stance) const {
    return !context_.terrain().blocks(Box::standing(self.mover.feet, stance.size));
}

bool Hero::can(std::string_view ability) const {
    if (!context_.world.abilities(self).has(ability)) return false;
    const Recharge& recharge = self.recharges.at(ability_index(ability));
    return !recharge.cooldown.running() && !recharge.awaits_ground;
}

void Hero::spend(std::string_view ability, Ticks cooldown) {
    self.recharges.at(ability_index(ability)) = {cooldown, !on_ground()};
}

void Hero::recharge() {
    for (Recharge& each : self.recharges)
        if (std::exchange(each.awaits_ground, false))
            play({"dash_ready"_sound, "dash_ready"_effect}, self.mover.box().centre());
}

bool Hero::jump_pressed() const {
    // The tick that takes off comes on top of the wait itself.
    return controls.pressed(Button::jump, tuning.get<JumpTuning>().early + Ticks{1});
}

bool Hero::consume_jump() {
    return controls.consume(Button::jump, tuning.get<JumpTuning>().early + Ticks{1});
}

void Hero::steer(double top_speed) {
    face_heading();
    const auto& run = tuning.get<RunTuning>();
    const double goal = controls.heading() ? sign(facing) * top_speed : 0;
    const bool braking = (goal - velocity.x) * velocity.x < 0;
    const double grip = braking ? run.braking : run.acceleration;
    velocity.x =
        approach(velocity.x, goal, on_ground() ? grip : +tuning.get<AirTuning>().acceleration);
}

void Hero::fall() {
    const auto& air = tuning.get<AirTuning>();
    const bool hanging = magnitude(velocity.y) < air.hang_speed;
    self.mover.fall(hanging ? air.gravity * air.hang_gravity : +air.gravity, air.fall_speed);
}

void Hero::launch(double speed) {
    self.mover.launch(speed - std::min(self.momentum.y, 0.0));
    self.coyote_time.stop();
    self.wall_coyote_time.stop();
    self.adrift = {};
}

void Hero::drop_through_platform() {
    launch(0);
    if (self.momentum.y != 0) velocity.y = std::max(self.momentum.y, 0.0);  // Clear of a lift.
    // On a slope, the lower foot must be through it too.
    const Box box = self.mover.box();
    const double depth = 1 + magnitude(terrain().gradient_under(box)) * self.mover.size.x;
    self.mover.feet.y += terrain().blocks(box + Vec2{0, depth}) ? 1 : depth;
}

void Hero::cut_short(double time) {
    pushdown::cut_short(self.mover, context_.terrain(), time);
}

void Hero::play(const Cue& cue) const {
    const Reach reach = self.driver ? Reach::nearby : Reach::anywhere;
    context_.world.journal.cues.push_back({cue, self.mover.feet, facing, reach, self.driver});
}

void Hero::extend_chain() {
    if (self.driver) return;
    Score& score = context_.world.score;
    score.longest_chain = std::max(score.longest_chain, ++score.chain);
}

void Hero::lose_health() {
    --self.health;
    if (!self.driver) ++context_.world.score.hits_taken;
    self.invulnerable = tuning.get<HurtTuning>().safety;
}

bool Hero::send(const decltype(BodyEvent::which)& event) {
    const bool handled = self.body.send(*this, {event});
    Arms arms{context_, self};
    if (!traits().in_control) self.arms.send(arms, {Disarmed{}});
    return handled;
}

void Hero::place(Vec2 feet) {
    const Terrain terrain = context_.terrain();
    const Vec2 least = crouched(tuning).size;
    self.mover = Mover::placed(terrain.safe_place(feet, least), least, terrain);
    take_stance(upright(tuning));
    self.coyote_time.stop();
    self.wall_coyote_time.stop();
    self.recharges = {};
    self.momentum = {};
    self.adrift = {};
}

void Hero::take_stance(const Stance& wanted) {
    self.stance = fits(wanted) ? wanted : crouched(tuning);
    // Only a change to the tuning widens the hero, perhaps into a wall.
    if (self.stance.size.x > self.mover.size.x)
        self.mover.feet = context_.terrain().foothold(self.mover.feet, self.stance.size);
    self.mover.size = self.stance.size;
}

void Hero::move() {
    const auto& jump = tuning.get<JumpTuning>();
    const bool stood = on_ground();
    self.coyote_time.tick();
    if (stood) self.coyote_time = jump.late;
    if (stood) controls.duck_delay.tick();

    const auto heading = controls.heading();
    self.wall_coyote_time.tick();
    if (!stood && heading && velocity.x * sign(*heading) >= 0 && against_wall(*heading)) {
        self.wall_coyote_time = jump.late;
        self.wall = *heading;
    }

    const BodyTraits body = traits();
    if (body.holds_on) {
        self.adrift = {};
        self.momentum = {};
    }
    take_stance(body.stance.value_or(upright(tuning)));
    pushdown::move(self.mover, context_.terrain(), {jump.corner, jump.ledge});
    if (!stood && on_ground()) play(body.landing);
}

void Hero::finish_tick() {
    if (on_ground()) {
        if (!self.driver) context_.world.score.chain = 0;
        self.wall_coyote_time.stop();
        recharge();
    }
    controls.finish_tick();
    self.invulnerable.tick();
    self.grace.tick();
    for (Recharge& each : self.recharges) each.cooldown.tick();
    self.adrift = on_ground() || velocity.y >= slowest_descent ? Ticks{} : self.adrift + Ticks{1};
}

void Hero::observe(const fsm::Transition& transition, const fsm::Cause& cause) {
    if (cause.event.empty()) self.body_hits.clear();
    context_.world.journal.changes.push_back({"body", self.driver, transition, cause});
}

}  // namespace pushdown
