#include "view/camera.hpp"

#include "game/creatures/traits.hpp"
#include "game/hero/traits.hpp"
#include "game/view_tuning.hpp"

namespace pushdown {
namespace {

// Where the ground is on the screen, and how near an edge the hero may ever come.
constexpr double ground_line = screen_size.y * 0.68;
constexpr double margin = 2.5 * tile_size;

// Pixels a tick: at this speed of the hero's, it eases twice as fast.
constexpr double brisk = 8;

bool on_breakable(const Subject& subject) {
    const Vec2 feet = subject.world.hero.mover.feet;
    return subject.terrain().at(feet) == Tile::breakable;
}

/// How far below the hero the present course meets the ground, up to `most`.
double drop_ahead(const Subject& subject, double most) {
    Mover ghost = subject.world.hero.mover;
    const double start = ghost.feet.y;
    if (ghost.velocity.y <= 0) return 0;
    ghost.velocity = {std::clamp(ghost.velocity.x / ghost.velocity.y, -1.0, 1.0) * most, most};
    move(ghost, subject.terrain());
    return ghost.feet.y - start;
}

/// Lowers the view until a boss in the fight is clear of the stacks at the foot of the screen.
double with_boss_in_view(double top, const World& world) {
    constexpr double above_stacks = screen_size.y - 3 * tile_size;
    const Box near = world.hero.mover.box().grown(screen_size.x);
    for (const CreatureData& creature : creatures_near(world, near))
        if (creature.species().boss && near.overlaps(creature.mover.box()) &&
            traits_of(creature).health_bar)
            top = std::max(top, creature.mover.feet.y - above_stacks);
    return top;
}

Vec2 within_map(Vec2 corner, const Level& level) {
    const Vec2 room = level.grid.size() - Vec2{screen_size.x, screen_size.y};
    return {room.x < 0 ? room.x / 2 : std::clamp(corner.x, 0.0, room.x),
            std::min(std::max(corner.y, 0.0), room.y)};
}

}  // namespace

Vec2 Camera::goal(const Subject& subject) const {
    const Vec2 corner{subject.world.hero.mover.feet.x + lead_ - screen_size.x / 2.0,
                      floor_ - ground_line};
    return within_map(corner, subject.level);
}

Point Camera::shaken(Point by, const Level& level, double blend) const {
    const Point room = rounded(level.grid.size()) - screen_size;
    const Point to = rounded(corner(blend)) + by;
    return {room.x < 0 ? to.x : std::clamp(to.x, 0, room.x),
            room.y < 0 ? std::min(to.y, room.y) : std::clamp(to.y, 0, room.y)};
}

void Camera::cut(const Subject& subject) {
    lead_ = sign(subject.world.hero.facing) * subject.tuning.get<CameraTuning>().look_ahead;
    floor_ = subject.world.hero.mover.feet.y;
    peek_ = 0;
    was_ = corner_ = goal(subject);
}

void Camera::follow(const Subject& subject) {
    was_ = corner_;
    const auto& tuning = subject.tuning.get<CameraTuning>();
    const Mover& hero = subject.world.hero.mover;
    if (subject.world.journal.hitstop || subject.world.status() != Status::playing) return;

    // The lead moves with the hero's own steps, so turning on the spot does not swing the view.
    const double step = hero.feet.x - hero.was.x;
    lead_ = std::clamp(lead_ + step, -tuning.look_ahead, +tuning.look_ahead);
    const bool settled = hero.grounded || subject.world.hero.body.traits(subject.tuning).holds_on;
    floor_ = settled ? hero.feet.y : std::min(floor_, hero.feet.y + tuning.hop);
    floor_ = std::max(floor_, hero.feet.y);

    if (hero.grounded) peek_ = on_breakable(subject) ? tuning.look_down / 2 : 0;

    Vec2 aim = goal(subject);
    aim.x += step * 0.6 / std::max(0.05, +tuning.ease);  // Most of what easing trails by.
    const double landing = hero.feet.y + drop_ahead(subject, tuning.look_down);
    const LookDown look_down = subject.world.hero.body.traits(subject.tuning).look_down;
    const bool dropping = look_down == LookDown::at_once || hero.feet.y >= floor_;
    aim.y += std::max(peek_, dropping ? landing - floor_ : 0);
    aim.y = with_boss_in_view(aim.y, subject.world);

    // It hurries after a hero who is leaving it behind, off a spring or in a dive.
    const Vec2 way = within_map(aim, subject.level) - corner_;
    const double haste = way.y * hero.velocity.y > 0 ? magnitude(hero.velocity.y) / brisk : 0;
    corner_ = corner_ + Vec2{way.x * tuning.ease, way.y * std::min(1.0, tuning.ease * (1 + haste))};

    corner_.x = std::clamp(corner_.x, hero.feet.x + margin - screen_size.x, hero.feet.x - margin);
    corner_.y = std::clamp(corner_.y, hero.feet.y + margin - screen_size.y, hero.feet.y - margin);
    corner_ = within_map(corner_, subject.level);
}

}  // namespace pushdown
