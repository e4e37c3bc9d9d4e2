#include "view/actors.hpp"

#include "game/creatures/traits.hpp"
#include "game/creatures/tuning.hpp"
#include "game/view_tuning.hpp"

namespace pushdown {
namespace {

// A sprite reaches at most this far from its feet.
constexpr double sprite_reach = 64;

void draw_thing(const Painter& painter, std::string_view tag, Ticks age, Point feet) {
    const Sheet& sheet = painter.art.things;
    draw_frame(painter.canvas, sheet, sheet.frame(tag, time_of(age)), feet, Anchor::feet);
}

/// The top state's tag, or the one for that state over the state beneath, such as wind_up_slam, and
/// for both over the bottom state, such as wind_up_slam_phase_two.
std::string creature_tag(const CreatureData& creature, const Sheet& sheet) {
    const auto& machine = creature.machine;
    std::string tag = snake_case(machine.name());
    if (machine.size() < 2) return tag;
    for (const std::size_t level : {machine.size() - 2, std::size_t{0}})
        if (std::string special = tag + '_' + snake_case(machine.name(level)); sheet.has(special))
            tag = std::move(special);
    return tag;
}

}  // namespace

std::span<const CreatureData> creatures_in_view(const Viewpoint& view) {
    return creatures_near(
        view.world, view.area().grown(view.tuning.get<CreaturesTuning>().roam + sprite_reach));
}

const CreatureData& driver_of(const World& world, const HeroData& rival) {
    return world.creatures.at(static_cast<std::size_t>(rival.driver.value()));
}

const HeroData* rival_in_view(const Viewpoint& view) {
    for (const HeroData& rival : view.world.rivals)
        if (!traits_of(driver_of(view.world, rival)).hidden &&
            view.area().grown(sprite_reach).overlaps(rival.mover.box()))
            return &rival;
    return nullptr;
}

void draw_things(const Painter& painter, const Viewpoint& view, const Effects& effects) {
    const World& world = view.world;
    const Box area = view.area().grown(sprite_reach);
    for (const Thing& thing : view.level.things_near(area)) {
        const ThingKind& kind = *thing.kind;
        if (kind.sprite == nullptr) continue;
        const auto used =
            kind.sprite_when_used.text.empty() ? std::nullopt : effects.since(thing.feet);
        const SpriteName sprite =
            used ? kind.sprite_when_used : kind.sprite(world, thing, view.level.id(thing));
        if (!sprite.text.empty())
            draw_thing(painter, sprite.text, used.value_or(world.tick), view.on_screen(thing.feet));
    }
    for (const Vec2 meat : between(world.meat, area.left, area.right, &Vec2::x))
        draw_thing(painter, "meat"_sprite.text, world.tick,
                   view.on_screen(Mover{meat, meat, {}, things::meat.size}));
}

void draw_creatures(const Painter& painter, const Viewpoint& view) {
    for (const CreatureData& self : creatures_in_view(view)) {
        if (self.species().nature == Nature::courier) continue;  // See HeroView.
        if (traits_of(self).hidden || !view.area().grown(sprite_reach).overlaps(self.mover.box()))
            continue;
        const Sheet& sheet = painter.art.creature(self.species());
        const Frame& frame = sheet.frame(creature_tag(self, sheet), time_of(self.machine.age()));
        const Point feet = view.on_screen(self.mover);

        Paint paint = facing(self.facing);
        draw_frame(painter.canvas, sheet, frame, feet, Anchor::feet, paint);
        if (view.flashes && self.wounded_at &&
            view.world.tick - *self.wounded_at < view.tuning.get<EffectsTuning>().flash) {
            // The boss is large and is hit many times a second: in full white it would strobe.
            if (self.species().boss) paint.tint = faded(paint.tint, 0.25);
            paint.silhouette = colour::white;
            draw_frame(painter.canvas, sheet, frame, feet, Anchor::feet, paint);
        }

        if (self.carries_meat) {
            const Point mouth = sheet.point(frame, "mouth") - Point{frame.cell.x / 2, frame.cell.y};
            const Vec2 held = turned({mouth.x + 2.0, std::min(0.0, mouth.y + 5.0)}, self.facing);
            draw_thing(painter, "meat"_sprite.text, {}, feet + rounded(held));
        }
    }
}

void draw_shots(const Painter& painter, const Viewpoint& view) {
    constexpr std::array tags{"shot"_effect, "piercing_shot"_effect, "enemy_shot"_effect,
                              "wave"_effect, "bolt"_effect,          "lance"_effect};
    const Sheet& sheet = painter.art.effects;
    for (const Shot& shot : view.world.shots) {
        const Frame& frame = sheet.frame(tags.at(static_cast<std::size_t>(shot.kind)).text,
                                         time_of(view.world.tick));
        draw_frame(painter.canvas, sheet, frame,
                   view.on_screen(view.between(shot.was, shot.centre)), Anchor::centre,
                   pointing(shot.velocity));
    }
}

}  // namespace pushdown
