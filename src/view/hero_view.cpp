#include "view/hero_view.hpp"

#include <limits>

#include "game/hero/traits.hpp"
#include "game/view_tuning.hpp"

namespace pushdown {
namespace {

/// From the hero's feet to the exit that they have touched; nowhere, if they won some other way.
Vec2 way_to_exit(const Subject& subject) {
    const Mover& hero = subject.world.hero.mover;
    for (const Thing& thing : subject.level.things_near(hero.sweep().bounds()))
        if (thing.is(things::exit) && hero.sweep().meets(thing.box()))
            return thing.feet - hero.feet;
    return {};
}

}  // namespace

const HeroData& HeroView::courier(const World& world) const {
    return driver_ ? *courier_of(world, *driver_) : world.hero;
}

Vec2 HeroView::neck(const Subject& subject) const {
    const HeroData& hero = courier(subject.world);
    const Point offset = Pose::of(*art_, hero, subject.tuning).neck.value_or(Point{});
    return turned({1.0 * offset.x, 1.0 * offset.y}, hero.facing);
}

void HeroView::cut(const Subject& subject) {
    const HeroData& hero = courier(subject.world);
    scarf_.hang(hero.mover.feet + neck(subject), hero.facing);
    springing_back_.stop();
}

void HeroView::follow(const Subject& subject) {
    const HeroData& hero = courier(subject.world);
    springing_back_.tick();
    flash_.tick();
    since_cleared_ = subject.world.cleared ? since_cleared_ + Ticks{1} : Ticks{};
    for (const PlayedCue& cue : subject.world.journal.cues) {
        if (cue.driver != driver_) continue;
        if (cue.flash) flash_ = subject.tuning.get<EffectsTuning>().flash;
        if (cue.stretch != 0) {
            stretch_ = cue.stretch;
            springing_back_ = subject.tuning.get<EffectsTuning>().squash_time;
        }
    }
    if (subject.world.journal.hitstop) return;
    const double floor =
        hero.mover.grounded ? hero.mover.feet.y - 2 : std::numeric_limits<double>::max();
    scarf_.follow(hero.mover.feet + neck(subject), hero.facing, floor);
}

void HeroView::draw(Canvas& canvas, const Viewpoint& view, Point feet) const {
    const World& world = view.world;
    const HeroData& hero = courier(world);
    const auto& effects = view.tuning.get<EffectsTuning>();
    if (world.cleared && !driver_) {
        draw_leaving(canvas, view, feet);
        return;
    }

    const double left = 1.0 * springing_back_.left.count / std::max(1, effects.squash_time.count);
    const double stretch = stretch_ * effects.squash * left * left;
    Pose pose = Pose::of(*art_, hero, view.tuning);
    const Vec2 knot = neck(view);
    if (pose.neck)
        scarf_.draw(canvas, feet + rounded({knot.x, knot.y * (1 + stretch)}),
                    driver_ ? rival_scarf : hero_scarf);

    const BodyTraits body = hero.body.traits(view.tuning);
    const ArmsTraits arms = hero.arms.traits(view.tuning);
    Paint paint = facing(hero.facing);
    if (view.flashes && flash_.running()) {
        paint.silhouette = colour::white;
    } else if (hero.invulnerable.running() && body.in_control && !driver_) {
        const bool blink = view.flashes && hero.invulnerable.left.count / 4 % 2 == 0;
        paint.tint = faded(paint.tint, blink ? 0.35 : 0.75);
    }

    if (!body.trail.text.empty()) {
        const Frame& trail = art_->effects.frame(body.trail.text, time_of(hero.body.age()));
        draw_frame(canvas, art_->effects, trail, feet + rounded(turned({7, -3}, hero.facing)),
                   Anchor::centre, facing(hero.facing));
    }
    if (pose.legs != nullptr && arms.recoils && hero.arms.age() <= Ticks{3})
        pose.torso_corner = pose.torso_corner +
                            rounded((hero.aims_up() ? Vec2{0, 1} : Vec2{-1, 0}) * effects.recoil);
    pose.draw(canvas, feet, paint, stretch);
    draw_at_muzzle(canvas, hero, arms.at_muzzle, feet);
}

void HeroView::draw_as_ghost(Canvas& canvas, const Subject& subject, Point feet,
                             double presence) const {
    constexpr Scarf::Colours pale{colour::white, colour::cyan, colour::white, colour::cyan};
    constexpr Point size{80, 80};
    constexpr Point bottom{40, 60};
    if (!standing(feet + Point{0, size.y - bottom.y}, size).overlaps(canvas.image().bounds()))
        return;

    // Joined first, so that no part shows through another.
    Canvas whole{size};
    const HeroData& hero = courier(subject.world);
    const Pose pose = Pose::of(*art_, hero, subject.tuning);
    if (pose.neck) scarf_.draw(whole, bottom + rounded(neck(subject)), pale);
    const Flip flip = facing(hero.facing).flip;
    pose.draw(whole, bottom, {flip, colour::cyan});
    pose.draw(whole, bottom, {flip, faded(Paint{}.tint, 0.25), colour::cyan});
    canvas.draw(whole.image(), whole.image().bounds(),
                {feet.x - bottom.x, feet.y - bottom.y, size.x, size.y},
                {.tint = faded(Paint{}.tint, 0.62 * presence)});
}

Point Apparition::feet(const Viewpoint& first) const {
    const Viewpoint own{subject, first.corner, stopped ? 1 : first.blend, false, first.hero_slip};
    return own.on_screen(subject.world.hero.mover);
}

// The world has stopped, so this is all show: a step into the exit, a salute, and away in a beam.
void HeroView::draw_leaving(Canvas& canvas, const Viewpoint& view, Point feet) const {
    constexpr Ticks arrived{8};
    constexpr Ticks gone{28};
    const HeroData& hero = view.world.hero;
    const Ticks age = since_cleared_;
    const Vec2 way = way_to_exit(view);
    const bool salutes = age >= arrived && (hero.mover.grounded || way != Vec2{});
    feet = feet + rounded(way * std::min(1.0, 1.0 * age.count / arrived.count));

    if (age < gone + Ticks{5}) {
        const Pose pose = salutes ? Pose::of(art_->hero, "stand", age, "ready_up")
                                  : Pose::of(*art_, hero, view.tuning);
        if (pose.neck && age < gone)
            scarf_.draw(
                canvas,
                feet + rounded(turned({1.0 * pose.neck->x, 1.0 * pose.neck->y}, hero.facing)),
                hero_scarf);
        pose.draw(canvas, feet, facing(hero.facing), 0.15 * std::max(0, (age - gone).count));
    }
    const Sheet& sheet = art_->effects;
    if (age >= gone && time_of(age - gone) < sheet.length("appear"_effect.text))
        draw_frame(canvas, sheet, sheet.frame("appear"_effect.text, time_of(age - gone)), feet,
                   Anchor::feet);
}

void HeroView::draw_at_muzzle(Canvas& canvas, const HeroData& hero, EffectName effect,
                              Point feet) const {
    if (effect.text.empty()) return;
    const Sheet& sheet = art_->effects;
    std::string tag{effect.text};
    if (hero.crouches() && sheet.has(tag + "_low")) tag += "_low";
    const auto age = time_of(hero.arms.age());
    if (!sheet.animation(tag).loops && age >= sheet.length(tag)) return;
    draw_frame(canvas, sheet, sheet.frame(tag, age), feet + rounded(hero.muzzle()), Anchor::centre,
               pointing(hero.aim()));
}

}  // namespace pushdown
