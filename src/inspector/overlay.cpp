#include "inspector/overlay.hpp"

#include "game/contacts.hpp"
#include "game/creatures/traits.hpp"
#include "game/dials.hpp"
#include "game/hero/traits.hpp"
#include "game/strikes.hpp"
#include "view/actors.hpp"

namespace pushdown::inspector {
namespace {

/// Part of the way along the sweep, as the sprites are.
Rect on_screen(const Viewpoint& view, const Sweep& sweep) {
    const Box box = sweep.from + view.between({}, sweep.by);
    const Point corner = view.on_screen(Vec2{box.left, box.top});
    const Point size = rounded({box.right - box.left, box.bottom - box.top});
    return {corner.x, corner.y, size.x, size.y};
}

void outline(Canvas& canvas, Rect area, Pixel pixel) {
    canvas.fill({area.x, area.y, area.width, 1}, pixel);
    canvas.fill({area.x, area.y + area.height - 1, area.width, 1}, pixel);
    canvas.fill({area.x, area.y, 1, area.height}, pixel);
    canvas.fill({area.x + area.width - 1, area.y, 1, area.height}, pixel);
}

void draw_path(Canvas& canvas, const Viewpoint& view, std::span<const Vec2> path, Pixel pixel) {
    for (const Vec2 feet : path) {
        const Point at = view.on_screen(feet);
        canvas.fill({at.x - 1, at.y - 2, 3, 3}, colour::ink);
    }
    for (const Vec2 feet : path) {
        const Point at = view.on_screen(feet);
        canvas.fill({at.x - 1, at.y - 2, 2, 2}, pixel);
    }
}

}  // namespace

void Forecast::update(const Attempt& attempt) {
    constexpr Ticks length{3 * ticks_per_second};
    const std::tuple moment{hash(attempt.world()), attempt.last(), attempt.script().buttons.size()};
    if (moment == moment_ && attempt.tuning() == tuning_) return;
    moment_ = moment;
    tuning_ = attempt.tuning();
    tuned_ = attempt.path_ahead(length, Attempt::Under::present_tuning);
    played_ = attempt.path_ahead(length, Attempt::Under::history);
}

void Forecast::draw(Canvas& canvas, const Viewpoint& view) const {
    draw_path(canvas, view, played_, colour::grey);
    draw_path(canvas, view, tuned_, colour::gold);
}

namespace {

void draw_level_boxes(Canvas& canvas, const Viewpoint& view) {
    const auto draw = [&](const Sweep& sweep, Pixel pixel) {
        outline(canvas, on_screen(view, sweep), pixel);
    };
    const World& world = view.world;
    for (const Thing& thing : view.level.things_near(view.area())) {
        const ThingKind& kind = *thing.kind;
        const bool gone =
            kind.sprite != nullptr && kind.sprite(world, thing, view.level.id(thing)).text.empty();
        if (!gone && kind.touch != nullptr) draw({thing.box()}, colour::green);
    }
    for (const Vec2 meat : world.meat)
        draw({Box::standing(meat, things::meat.size)}, colour::green);
    view.terrain().any_block_in(view.area(), [&](const Block& block) {
        if (block.tile == Tile::spikes) draw({spike_box(block.box)}, colour::red);
        return false;
    });
    view.level.zones.any_in(view.area(), [&](FixtureId id) {
        const FixtureData& fixture = world.fixtures[index_of(id)];
        const Pixel firm = view.level.fixtures[index_of(id)].spiked ? colour::red : colour::silver;
        draw({fixture.box}, fixture.tile == Tile::air ? colour::green : firm);
        return false;
    });
}

}  // namespace

void draw_boxes(Canvas& canvas, const Viewpoint& view) {
    const auto draw = [&](const Sweep& sweep, Pixel pixel) {
        outline(canvas, on_screen(view, sweep), pixel);
    };
    const World& world = view.world;
    draw_level_boxes(canvas, view);
    for (const CreatureData& creature : creatures_in_view(view))
        if (creature.alive())
            draw(creature.mover.sweep(),
                 creature.touch == Touch::hurts_hero ? colour::red : colour::silver);
    for (const Shot& shot : world.shots)
        draw(shot.sweep(), shot.hostile() ? colour::red : colour::gold);

    const auto draw_strikes = [&](const HeroData& hero, Pixel pixel) {
        for (const auto& strike : strikes_of(hero, view.tuning))
            if (strike) draw(strike->hitbox.around(hero.mover.sweep(), hero.facing), pixel);
    };
    for (const HeroData& rival : world.rivals)
        draw_strikes(rival,
                     traits_of(driver_of(world, rival)).means_harm ? colour::red : colour::silver);
    draw_strikes(world.hero, colour::gold);
    draw(world.hero.mover.sweep(), colour::white);
    draw(hurtbox(world.hero, view.tuning), colour::cyan);
}

void draw_selection(Canvas& canvas, const Viewpoint& view, Sweep sweep) {
    constexpr int arm = 4;
    sweep.from = sweep.from.grown(3);
    const Rect area = on_screen(view, sweep);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const Point corner{area.x + right * (area.width - 1), area.y + low * (area.height - 1)};
            canvas.fill({corner.x - right * (arm - 1), corner.y, arm, 1}, colour::gold);
            canvas.fill({corner.x, corner.y - low * (arm - 1), 1, arm}, colour::gold);
        }
    }
}

std::optional<CreatureId> creature_at(const Viewpoint& view, Point place) {
    const Vec2 at{1.0 * place.x + view.corner.x, 1.0 * place.y + view.corner.y};
    const auto distance = [&](const Mover& mover) {
        const Box box = mover.box();
        return std::max({box.left - at.x, at.x - box.right, box.top - at.y, at.y - box.bottom});
    };
    double least = std::min<double>(tile_size, distance(view.world.hero.mover));
    std::optional<CreatureId> nearest;
    for (const CreatureData& creature : creatures_in_view(view)) {
        if (traits_of(creature).hidden || distance(creature.mover) >= least) continue;
        least = distance(creature.mover);
        nearest = creature.id;
    }
    return nearest;
}

std::optional<FixtureId> fixture_at(const Viewpoint& view, Point place) {
    const Vec2 at{1.0 * place.x + view.corner.x, 1.0 * place.y + view.corner.y};
    std::optional<FixtureId> found;
    if (view.world.hero.mover.box().holds(at)) return found;
    view.level.zones.any_in(Box::around(at, {1, 1}), [&](FixtureId id) {
        if (view.world.fixtures[index_of(id)].box.holds(at)) found = id;
        return found && !view.level.fixtures[index_of(*found)].unseen;
    });
    return found;
}

}  // namespace pushdown::inspector
