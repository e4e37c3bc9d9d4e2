#include "view/level_view.hpp"

#include "game/creatures/traits.hpp"
#include "game/hero/tuning.hpp"
#include "view/actors.hpp"
#include "view/fixtures.hpp"
#include "view/hud.hpp"

namespace pushdown {
namespace {

constexpr Ticks wipe_time{12};
constexpr Ticks remark_time{ticks_per_second};

double part_of_wipe(Timer timer) {
    return std::min(1.0, 1.0 * timer.left.count / wipe_time.count);
}

}  // namespace

LevelView::LevelView(const Art& art, Scenery scenery, const Subject& subject)
    : art_(&art), landscape_(std::move(scenery)), effects_(art), hero_(art) {
    art.read_cast(subject.level);
    cut(subject);
}

void LevelView::cut(const Subject& subject) {
    camera_.cut(subject);
    hero_.cut(subject);
    rivals_.clear();
    for (const HeroData& rival : subject.world.rivals)
        rivals_.emplace_back(*art_, rival.driver).cut(subject);
    effects_ = Effects{*art_};
    opening_.stop();
    checkpoint_remark_.stop();
}

void LevelView::follow(const Subject& subject) {
    opening_.tick();
    checkpoint_remark_.tick();
    if (subject.world.journal.played("checkpoint"_sound)) checkpoint_remark_ = remark_time;
    if (subject.world.journal.played("respawn"_sound)) {
        cut(subject);
        opening_ = wipe_time;
    }
    camera_.follow(subject);
    hero_.follow(subject);
    for (HeroView& rival : rivals_) rival.follow(subject);
    effects_.follow(subject);
}

Viewpoint LevelView::viewpoint(const Subject& subject, const ViewOptions& options,
                               double blend) const {
    const Point shake = options.shake ? effects_.shake(subject.tuning) : Point{};
    Viewpoint view{subject, camera_.shaken(shake, subject.level, blend), blend, options.flashes};
    if (options.headroom == 0) return view;

    // Part of the room is always left, so that only a leap higher than a jump moves the picture.
    const int head = view.on_screen(subject.world.hero.mover).y - hero_sprite_size.y;
    const int lift = std::max(options.headroom / 3, options.headroom - head);
    view.corner = camera_.shaken(shake - Point{0, lift}, subject.level, blend);
    return view;
}

std::vector<Label> LevelView::labels(const Painter& painter, const Viewpoint& view,
                                     const ViewOptions& options) const {
    FreeSpace space;
    for (const Rect area : options.covered) space.reserve(area);
    if (options.stacks) space.reserve(hero_stacks_area(painter, view.world));
    if (options.stacks && rival_in_view(view) != nullptr)
        space.reserve(rival_stacks_area(painter, view));
    if (options.hud) space.reserve({0, 0, screen_size.x, hud_height});
    for (const Rect area : action_in_view(view)) space.reserve(area);
    for (const Rect area : footing_in_view(view)) space.reserve(area);

    Labeller labeller{painter, view, space};
    if (options.hud) {
        labeller.add_prompts();
        labeller.add_sign();
        if (checkpoint_remark_.running()) labeller.add_checkpoint_remark();
        labeller.add_meat_remark();
    }
    if (options.stacks) {
        labeller.add_creature_stacks(options.covered);
        labeller.add_fixture_stacks(options.covered);
        if (const Apparition* ghost = options.ghost; ghost != nullptr && !ghost->stopped)
            labeller.add_ghost_stack(ghost->subject.world.hero, ghost->feet(view));
    }
    return std::move(labeller).labels();
}

void LevelView::draw(const Painter& painter, const Subject& subject, const ViewOptions& options,
                     double blend) const {
    const World& world = subject.world;
    Viewpoint view = viewpoint(subject, options, blend);
    const Landscape::View scenery{view.corner, time_of(world.tick), world.broken};

    // Rounding the hero and a moving camera each on its own would make the hero shiver by a pixel.
    const Vec2 camera = camera_.corner(blend);
    view.hero_slip =
        magnitude(camera.x - camera_.corner(0).x) > 0.25 * blend ? rounded(camera).x - camera.x : 0;

    landscape_.draw_behind(painter, scenery);
    draw_fixtures(painter, view, landscape_);
    draw_things(painter, view, effects_);
    if (const Apparition* ghost = options.ghost)
        ghost->view.draw_as_ghost(painter.canvas, ghost->subject, ghost->feet(view),
                                  ghost->presence);
    draw_creatures(painter, view);
    for (std::size_t index = 0; index < rivals_.size(); ++index) {
        const CreatureData& driver = driver_of(world, world.rivals.at(index));
        if (!traits_of(driver).hidden)
            rivals_[index].draw(painter.canvas, view, view.on_screen(driver.mover));
    }
    hero_.draw(painter.canvas, view, view.on_screen(world.hero.mover));
    landscape_.draw_in_front(painter, scenery);
    effects_.draw(painter.canvas, view);
    draw_labels(painter, labels(painter, view, options));
    const std::vector action = action_in_view(view);
    if (options.stacks) draw_stacks(painter, view, action);
    if (options.hud) draw_hud(painter, view, action);
    draw_shots(painter, view);  // Too quick to be dodged by words, so they go over them.

    if (!world.hero.alive()) {
        const Ticks retry = subject.tuning.get<HurtTuning>().retry;
        draw_wipe(painter.canvas, 1 - part_of_wipe(retry - world.hero.body.age()));
    }
    if (opening_.running()) draw_wipe(painter.canvas, 2 - part_of_wipe(opening_));
}

}  // namespace pushdown
