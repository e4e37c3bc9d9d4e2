#include "game/creatures/boss.hpp"

namespace pushdown {

void Roar::enter(Beast& beast) {
    time = beast.tuning.boss.roar;
    beast.emit(Event::Kind::roar);
}

auto Roar::update(Beast& beast) -> Next<Pop> {
    if (time.runs_out()) return pop;
    beast.self.touch = Touch::harmless;  // Time to get out from under it.
    return stay;
}

auto Recover::update(Beast& beast) -> Next<Pop> {
    if (time.runs_out()) return pop;
    beast.self.touch = Touch::harmless;  // A hero who jumps a rush in a corner comes down on it.
    return stay;
}

auto Slam::enter(Beast&) const -> Next<Push<WindUp>> {
    return push(WindUp{warning});
}

// Kicked out of the air, it leaps again: waves with no leap before them would have no warning.
void Slam::resume(Beast&) {
    leapt = false;
}

auto Slam::update(Beast& beast) -> Next<Recover> {
    const auto& boss = beast.tuning.boss;
    Mover& mover = beast.self.mover;
    if (!std::exchange(leapt, true)) {
        double way = std::clamp(beast.to_hero().x, -boss.leap_reach, +boss.leap_reach);
        if (!beast.has_ground_at(way)) way = 0;
        mover.launch(boss.leap_speed);
        mover.velocity.x = way * beast.tuning.air.gravity / std::max(1.0, 2 * boss.leap_speed);
        beast.emit(Event::Kind::lunge);
    }
    if (!mover.grounded) return stay;

    for (const double side : {-1, 1})
        beast.fire(Shot::Kind::wave, {side * beast.species.size.x / 2, -6}, {side, 0});
    beast.emit(Event::Kind::slam);
    return Recover{boss.recover};
}

auto Rush::enter(Beast&) const -> Next<Push<WindUp>> {
    return push(WindUp{warning});
}

auto Rush::update(Beast& beast) -> Next<Recover> {
    // It gathers speed, and only its fists hurt, so that a plain jump clears it even from close by.
    constexpr double fist_height = 28;  // This follows the sprite.
    if (beast.to_hero().y < -fist_height) beast.self.touch = Touch::harmless;
    speed = approach(speed, beast.tuning.boss.rush_speed, beast.tuning.boss.rush_acceleration);
    if (beast.walk(speed)) return stay;
    beast.emit(Event::Kind::slam);
    return Recover{beast.tuning.boss.recover};
}

void Stagger::enter(Beast& beast) {
    time = beast.tuning.boss.stagger;
    health_before = beast.self.health;
    beast.self.mover.velocity = {};
    beast.emit(Event::Kind::stagger);
}

void Stagger::exit(Beast& beast) const {
    if (beast.self.health < health_before) beast.self.guard = beast.tuning.boss.guard;
}

// The roar is a fair warning that the attack underneath is about to go on.
auto Stagger::update(Beast& beast) -> Next<Roar> {
    if (time.runs_out()) return Roar{};
    beast.self.touch = Touch::harmless;
    return stay;
}

// A string of blasts, then all of them at once, and as long again to look at the wreck.
auto BlowUp::update(Beast& beast) -> Next<Defeated> {
    constexpr std::array<Vec2, 7> blasts{
        {{-22, -34}, {24, -12}, {2, -50}, {-30, -10}, {26, -38}, {-4, -8}, {0, -28}}};
    constexpr int between_blasts = 7;
    const int length = beast.tuning.boss.dying.count;
    if (++age > length) return Defeated{};
    if (age == length / 2) {
        for (const Vec2 blast : blasts) beast.emit(Event::Kind::explosion, blast * 1.25);
        beast.emit(Event::Kind::slam);
    } else if (age < length / 2 && age % between_blasts == 1) {
        beast.emit(Event::Kind::explosion, blasts[age / between_blasts % blasts.size()]);
    }
    return stay;
}

}  // namespace pushdown
