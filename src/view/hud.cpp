#include "view/hud.hpp"

#include "fsm/chart.hpp"
#include "game/creatures/traits.hpp"
#include "game/hero/tuning.hpp"
#include "view/actors.hpp"

namespace pushdown {
namespace {

constexpr int card_height = 9;
constexpr int stacks_base = screen_size.y - 11;
constexpr int stacks_gap = 3;
constexpr Point pad_size{49, 33};

/// Draws a part of the HUD, and lets the world back through it as the action comes near. That
/// goes by distance and not by time, so it neither flickers nor has anything to rewind.
void draw_fading(Canvas& canvas, Rect area, std::span<const Rect> action, auto&& draw) {
    constexpr int reach = 6;
    constexpr double most = 0.6;
    int nearness = 0;
    for (const Rect other : action)
        while (nearness < reach && other.overlaps(area.grown(reach / 2 - nearness))) ++nearness;
    const Point size{area.width, area.height};
    Canvas behind{nearness > 0 ? size : Point{}};
    behind.draw(canvas.image(), canvas.image().bounds(),
                {-area.x, -area.y, canvas.size().x, canvas.size().y});
    draw();
    canvas.draw(behind.image(), behind.image().bounds(), area,
                {.tint = faded(Paint{}.tint, most * nearness / reach)});
}

void draw_boss_bar(const Painter& painter, const Viewpoint& view, std::span<const Rect> action) {
    for (const CreatureData& creature : creatures_in_view(view)) {
        if (!traits_of(creature).health_bar) continue;
        static constexpr Rect well{screen_size.x / 2 - 72, 9, 144, 5};
        const int width = std::clamp(
            well.width * creature.health / creature.species().health(view.tuning), 1, well.width);
        draw_fading(painter.canvas, well.grown(3), action, [&] {
            painter.panel(well.grown(3), "boss_bar");
            painter.canvas.fill({well.x, well.y, width, well.height}, colour::red);
            painter.canvas.fill({well.x, well.y, width, 1}, colour::orange);
            for (const int third : {1, 2})
                painter.canvas.fill({well.x + well.width * third / 3, well.y, 1, well.height},
                                    colour::ink);
        });
    }
}

/// Wide enough for any of its states.
int card_width(const Painter& painter, const MachineType& type) {
    int widest = 0;
    for (const fsm::Node& state : type.chart->states)
        widest = std::max(widest, painter.width(state.name, Font::small));
    return widest + 8;
}

/// Of the body's and the arms', side by side.
int courier_width(const Painter& painter) {
    return card_width(painter, body_type) + stacks_gap + card_width(painter, arms_type);
}

/// With the title under them.
Rect cards_area(int left, int width, std::size_t cards) {
    const int top = stacks_base - 1 - static_cast<int>(cards) * (card_height - 1);
    return {left, top, width, stacks_base + 8 - top};
}

struct StackPlace {
    std::string_view title;
    int left;
    int width;
    Pixel lit;
};

/// A column of cards, bottom first. A new card drops into place.
void draw_stack(const Painter& painter, const auto& machine, const StackPlace& place,
                std::span<const Rect> action) {
    const int middle = place.left + place.width / 2;
    const int drop = machine.size() > 1 ? std::max(0, 4 - machine.age().count) : 0;
    Rect area = cards_area(place.left, place.width, machine.size());
    area.y -= drop;
    area.height += drop;
    draw_fading(painter.canvas, area, action, [&] {
        painter.write(place.title, {middle, stacks_base + 2},
                      {colour::silver, Align::centre, Font::small});
        for (std::size_t level = 0; level < machine.size(); ++level) {
            const bool top = level + 1 == machine.size();
            const int y = top ? area.y : cards_area(place.left, place.width, level + 1).y;
            const Rect card{place.left, y, place.width, card_height};
            painter.canvas.fill(card, colour::ink);
            painter.canvas.fill(card.grown(-1), top ? place.lit : colour::slate);
            painter.write(
                machine.name(level), {middle, y + 2},
                {top ? colour::ink : colour::silver, Align::centre, Font::small, std::nullopt});
        }
    });
}

void draw_courier_stacks(const Painter& painter, const HeroData& courier, int left,
                         std::span<const Rect> action) {
    const int body = card_width(painter, body_type);
    draw_stack(painter, courier.body, {"body", left, body, colour::gold}, action);
    draw_stack(painter, courier.arms,
               {"arms", left + body + stacks_gap, card_width(painter, arms_type), colour::cyan},
               action);
}

/// Laid out as on a pad, each lit while it is held.
void draw_buttons(const Painter& painter, Buttons held, Point corner) {
    struct Key {
        Button button;
        Rect area;
    };
    constexpr std::array<Key, 8> keys{{{Button::up, {6, 9, 7, 7}},
                                       {Button::left, {0, 15, 7, 7}},
                                       {Button::right, {12, 15, 7, 7}},
                                       {Button::down, {6, 21, 7, 7}},
                                       {Button::jump, {22, 0, 27, 9}},
                                       {Button::shoot, {22, 8, 27, 9}},
                                       {Button::dash, {22, 16, 27, 9}},
                                       {Button::slash, {22, 24, 27, 9}}}};
    for (const auto& [button, area] : keys) {
        const Point at = corner + Point{area.x, area.y};
        const bool lit = held.has(button);
        painter.canvas.fill({at.x, at.y, area.width, area.height}, colour::ink);
        painter.canvas.fill({at.x + 1, at.y + 1, area.width - 2, area.height - 2},
                            lit ? colour::white : colour::slate);
        if (area.width > area.height)
            painter.write(
                name(button), at + Point{area.width / 2 + 1, 2},
                {lit ? colour::ink : colour::silver, Align::centre, Font::small, std::nullopt});
    }
}

}  // namespace

void draw_hud(const Painter& painter, const Viewpoint& view, std::span<const Rect> action) {
    const World& world = view.world;
    constexpr int most_icons = 12;
    const int hearts = std::min(+view.tuning.get<HurtTuning>().health, most_icons);
    const auto draw_icon = [&](std::string_view tag, int x) {
        draw_fading(painter.canvas, {x, 6, 10, 10}, action, [&] { painter.icon(tag, {x, 6}); });
    };
    for (int heart = 0; heart < hearts; ++heart)
        draw_icon(heart < world.hero.health ? "heart" : "heart_empty", 6 + heart * 10);

    const auto& parcels = view.level.parcels;
    const int count = std::min(static_cast<int>(parcels.size()), most_icons);
    for (int index = 0; index < count; ++index) {
        const bool taken = std::ranges::binary_search(world.parcels, parcels[index]);
        draw_icon(taken ? "parcel" : "parcel_empty", screen_size.x - 4 - (count - index) * 11);
    }

    if (world.score.chain > 1) {
        painter.icon("bounce", {12 + hearts * 10, 5});
        painter.write("x" + std::to_string(world.score.chain), {25 + hearts * 10, 6},
                      {colour::gold});
    }
    draw_boss_bar(painter, view, action);
}

Rect hero_stacks_area(const Painter& painter, const World& world) {
    // Room for two cards at least, so that a jump does not push a sign about.
    const std::size_t taller = std::max(world.hero.body.size(), world.hero.arms.size());
    return cards_area(5, courier_width(painter), std::max<std::size_t>(2, taller));
}

Rect rival_stacks_area(const Painter& painter, const Viewpoint& view) {
    const CreatureData& driver = driver_of(view.world, *rival_in_view(view));
    const int width = card_width(painter, *driver.species().machine) + pad_size.x +
                      courier_width(painter) + 4 * stacks_gap;
    return cards_area(screen_size.x - 44 - width, width, 4);  // The corner is for a replay's word.
}

void draw_stacks(const Painter& painter, const Viewpoint& view, std::span<const Rect> action) {
    draw_courier_stacks(painter, view.world.hero, hero_stacks_area(painter, view.world).x, action);

    const HeroData* rival = rival_in_view(view);
    if (rival == nullptr) return;
    const CreatureData& driver = driver_of(view.world, *rival);
    const StackPlace place{driver.species().name, rival_stacks_area(painter, view).x,
                           card_width(painter, *driver.species().machine), colour::green};
    draw_stack(painter, driver.machine, place, action);
    const Rect pad{place.left + place.width + 2 * stacks_gap, stacks_base - 27, pad_size.x,
                   pad_size.y};
    draw_fading(painter.canvas, pad, action,
                [&] { draw_buttons(painter, rival->controls.raw, {pad.x, pad.y}); });
    draw_courier_stacks(painter, *rival, pad.x + pad.width + 2 * stacks_gap, action);
}

void draw_wipe(Canvas& canvas, double progress) {
    constexpr int slabs = 12;
    constexpr int width = screen_size.x / slabs;
    constexpr double stagger = 0.6;
    for (int slab = 0; slab < slabs; ++slab) {
        const auto edge = [&](double sweep) {
            const double reached = sweep * (1 + stagger) - stagger * slab / (slabs - 1);
            return static_cast<int>(std::clamp(reached, 0.0, 1.0) * screen_size.y);
        };
        const int top = edge(progress - 1);
        const int bottom = edge(progress);
        canvas.fill({slab * width, top, width, bottom - top}, colour::ink);
        if (top < bottom && bottom < screen_size.y)
            canvas.fill({slab * width, bottom, width, 2}, colour::red);
    }
}

}  // namespace pushdown
