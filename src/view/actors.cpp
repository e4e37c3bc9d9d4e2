#include "view/actors.hpp"

namespace pushdown {
namespace {

// A sprite reaches at most this far from its feet.
constexpr double sprite_reach = 64;

void draw_thing(const Painter& painter, std::string_view tag, Ticks age, Point feet) {
    const Sheet& sheet = painter.art.things;
    draw_frame(painter.canvas, sheet, sheet.frame(tag, time_of(age)), feet, Anchor::feet);
}

/// The top state's tag, or the one for that state over the state beneath, such as wind_up_slam.
std::string creature_tag(const Creature& creature, const Sheet& sheet) {
    return std::visit(
        [&](const auto& mind) {
            const std::string tag = tag_of(mind.name());
            const std::string special =
                mind.size() < 2 ? tag : tag + '_' + tag_of(mind.name(mind.size() - 2));
            return sheet.has(special) ? special : tag;
        },
        creature.mind);
}

}  // namespace

std::span<const Creature> creatures_in_view(const Viewpoint& view) {
    return creatures_near(view.world, view.area().grown(view.tuning.creatures.roam + sprite_reach));
}

void draw_things(const Painter& painter, const Viewpoint& view, const Effects& effects) {
    const World& world = view.world;
    const Box area = view.area().grown(sprite_reach);
    for (const Thing& thing : view.level.things_near(area)) {
        const ThingId id = view.level.id(thing);
        const auto draw = [&](std::string_view tag, Ticks age) {
            draw_thing(painter, tag, age, view.on_screen(thing.feet));
        };
        const auto bounced = effects.since(Event::Kind::spring, thing.feet);
        switch (thing.kind) {
            case Thing::Kind::exit: draw("exit", world.tick); break;
            case Thing::Kind::sign: draw("sign", world.tick); break;
            case Thing::Kind::checkpoint:
                draw(world.checkpoint == id ? "checkpoint_lit" : "checkpoint", world.tick);
                break;
            case Thing::Kind::spring:
                draw(bounced ? "spring_bounce" : "spring", bounced.value_or(world.tick));
                break;
            case Thing::Kind::parcel:
                if (!std::ranges::binary_search(world.parcels, id)) draw("parcel", world.tick);
                break;
            case Thing::Kind::meat: break;  // Meat comes and goes, so the world has the list.
        }
    }
    for (const Vec2 meat : between(world.meat, area.left, area.right, &Vec2::x))
        draw_thing(painter, "meat", world.tick, view.on_screen(meat));
}

void draw_creatures(const Painter& painter, const Viewpoint& view) {
    for (const Creature& creature : creatures_in_view(view)) {
        const Figure& self = creature.self;
        if (creature.gone() || !view.area().grown(sprite_reach).overlaps(self.mover.box()))
            continue;
        const Sheet& sheet = painter.art.creatures[creature.mind.index()];
        const Frame& frame = sheet.frame(creature_tag(creature, sheet), time_of(self.ages.top()));
        const Point feet = view.on_screen(self.mover);

        Paint paint = facing(self.facing);
        draw_frame(painter.canvas, sheet, frame, feet, Anchor::feet, paint);
        if (view.flashes && self.wounded_at &&
            view.world.tick - *self.wounded_at < view.tuning.effects.flash) {
            // The boss is large and is hit many times a second: in full white it would strobe.
            if (std::holds_alternative<Boss>(creature.mind)) paint.tint = faded(paint.tint, 0.25);
            paint.silhouette = colour::white;
            draw_frame(painter.canvas, sheet, frame, feet, Anchor::feet, paint);
        }

        if (self.carries_meat) {
            const Point mouth = sheet.point(frame, "mouth") - Point{frame.cell.x / 2, frame.cell.y};
            const Vec2 held = turned({mouth.x + 2.0, std::min(0.0, mouth.y + 5.0)}, self.facing);
            draw_thing(painter, "meat", {}, feet + rounded(held));
        }
    }
}

void draw_shots(const Painter& painter, const Viewpoint& view) {
    constexpr std::array tags{"shot", "piercing_shot", "enemy_shot", "wave"};
    const Sheet& sheet = painter.art.effects;
    for (const Shot& shot : view.world.shots) {
        const Frame& frame =
            sheet.frame(tags.at(static_cast<std::size_t>(shot.kind)), time_of(view.world.tick));
        draw_frame(painter.canvas, sheet, frame,
                   view.on_screen(view.between(shot.was, shot.centre)), Anchor::centre,
                   pointing(shot.velocity));
    }
}

}  // namespace pushdown
