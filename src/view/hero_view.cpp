#include "view/hero_view.hpp"

#include <limits>

namespace pushdown {
namespace {

/// How an event shapes the hero, from -1 for squashed to 1 for stretched.
std::optional<double> stretch_of(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::jump:
        case Event::Kind::spring: return 1;
        case Event::Kind::duck:
        case Event::Kind::land: return -0.8;
        case Event::Kind::dive_land: return -1;
        default: return std::nullopt;
    }
}

/// From the hero's feet to the exit that they have touched; nowhere, if they won some other way.
Vec2 way_to_exit(const Subject& subject) {
    const Mover& hero = subject.world.hero.mover;
    for (const Thing& thing : subject.level.things_near(hero.sweep().bounds()))
        if (thing.kind == Thing::Kind::exit && hero.sweep().meets(thing.box()))
            return thing.feet - hero.feet;
    return {};
}

}  // namespace

Vec2 HeroView::neck(const World& world) const {
    const Point offset = Pose::of(*art_, world).neck;
    return turned({1.0 * offset.x, 1.0 * offset.y}, world.hero.facing);
}

void HeroView::cut(const Subject& subject) {
    scarf_.hang(subject.world.hero.mover.feet + neck(subject.world), subject.world.hero.facing);
    springing_back_.stop();
}

void HeroView::follow(const Subject& subject) {
    const Avatar& hero = subject.world.hero;
    springing_back_.tick();
    flash_.tick();
    since_cleared_ = subject.world.cleared ? since_cleared_ + Ticks{1} : Ticks{};
    for (const Event& event : subject.world.journal.events) {
        if (event.kind == Event::Kind::hurt || event.kind == Event::Kind::death)
            flash_ = subject.tuning.effects.flash;
        if (const auto stretch = stretch_of(event.kind)) {
            stretch_ = *stretch;
            springing_back_ = subject.tuning.effects.squash_time;
        }
    }
    if (subject.world.journal.frozen) return;
    const double floor =
        hero.mover.grounded ? hero.mover.feet.y - 2 : std::numeric_limits<double>::max();
    scarf_.follow(hero.mover.feet + neck(subject.world), hero.facing, floor);
}

void HeroView::draw(Canvas& canvas, const Viewpoint& view, Point feet) const {
    const World& world = view.world;
    const Avatar& hero = world.hero;
    const auto& effects = view.tuning.effects;
    if (world.cleared) {
        draw_leaving(canvas, view, feet);
        return;
    }

    const double left = 1.0 * springing_back_.left.count / std::max(1, effects.squash_time.count);
    const double stretch = stretch_ * effects.squash * left * left;
    const Vec2 knot = neck(world);
    scarf_.draw(canvas, feet + rounded({knot.x, knot.y * (1 + stretch)}));

    Paint paint = facing(hero.facing);
    if (view.flashes && flash_.running()) {
        paint.silhouette = colour::white;
    } else if (hero.safety.running() && !world.body.is<Hurt, Dead>()) {
        const bool blink = view.flashes && hero.safety.left.count / 4 % 2 == 0;
        paint.tint = faded(paint.tint, blink ? 0.35 : 0.75);
    }

    if (world.body.is<Dive>()) {
        const Frame& trail = art_->effects.frame("dive_trail", time_of(hero.body_ages.top()));
        draw_frame(canvas, art_->effects, trail, feet + rounded(turned({7, -3}, hero.facing)),
                   Anchor::centre, facing(hero.facing));
    }
    Pose pose = Pose::of(*art_, world);
    if (world.arms.is<Fire>() && hero.arms_ages.top() <= Ticks{3})
        pose.torso_corner = pose.torso_corner +
                            rounded((hero.aims_up() ? Vec2{0, 1} : Vec2{-1, 0}) * effects.recoil);
    pose.draw(canvas, *art_, feet, paint, stretch);
    draw_cannon(canvas, world, feet);
}

// The world has stopped, so this is all show: a step into the exit, a salute, and away in a beam.
void HeroView::draw_leaving(Canvas& canvas, const Viewpoint& view, Point feet) const {
    constexpr Ticks arrived{8};
    constexpr Ticks gone{28};
    const Avatar& hero = view.world.hero;
    const Ticks age = since_cleared_;
    const Vec2 way = way_to_exit(view);
    const bool salutes = age >= arrived && (hero.mover.grounded || way != Vec2{});
    feet = feet + rounded(way * std::min(1.0, 1.0 * age.count / arrived.count));

    if (age < gone + Ticks{5}) {
        const Pose pose =
            salutes ? Pose::of(*art_, "stand", age, "ready_up") : Pose::of(*art_, view.world);
        const Vec2 knot = turned({1.0 * pose.neck.x, 1.0 * pose.neck.y}, hero.facing);
        if (age < gone) scarf_.draw(canvas, feet + rounded(knot));
        pose.draw(canvas, *art_, feet, facing(hero.facing), 0.15 * std::max(0, (age - gone).count));
    }
    const Sheet& sheet = art_->effects;
    if (age >= gone && time_of(age - gone) < sheet.length("appear"))
        draw_frame(canvas, sheet, sheet.frame("appear", time_of(age - gone)), feet, Anchor::feet);
}

void HeroView::draw_cannon(Canvas& canvas, const World& world, Point feet) const {
    const Sheet& sheet = art_->effects;
    const auto age = time_of(world.hero.arms_ages.top());
    std::string_view tag;
    if (world.arms.is<Fire>() && age < sheet.length("muzzle")) tag = "muzzle";
    if (world.arms.is<Charge>()) tag = world.arms.find<Charge>()->full() ? "charged" : "charging";
    if (tag.empty()) return;
    const Vec2 aim = world.hero.aims_up() ? Vec2{0, -1} : Vec2{sign(world.hero.facing), 0};
    draw_frame(canvas, sheet, sheet.frame(tag, age), feet + rounded(world.hero.muzzle()),
               Anchor::centre, pointing(aim));
}

}  // namespace pushdown
