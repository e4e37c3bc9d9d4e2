#include "view/hud.hpp"

#include "game/creatures/traits.hpp"
#include "game/hero/tuning.hpp"
#include "view/actors.hpp"

namespace pushdown {
namespace {

constexpr Point stack_card{41, 9};

void draw_boss_bar(const Painter& painter, const Viewpoint& view) {
    for (const CreatureData& creature : creatures_in_view(view)) {
        if (!traits_of(creature).health_bar) continue;
        constexpr Rect well{screen_size.x / 2 - 72, 9, 144, 5};
        painter.panel({well.x - 3, well.y - 3, well.width + 6, well.height + 6}, "boss_bar");
        const int width = std::clamp(
            well.width * creature.health / creature.species().health(view.tuning), 1, well.width);
        painter.canvas.fill({well.x, well.y, width, well.height}, colour::red);
        painter.canvas.fill({well.x, well.y, width, 1}, colour::orange);
        for (const int third : {1, 2})
            painter.canvas.fill({well.x + well.width * third / 3, well.y, 1, well.height},
                                colour::ink);
    }
}

/// A column of cards, bottom first. A new card drops into place.
void draw_stack(const Painter& painter, std::string_view title, const auto& machine, Point base,
                Pixel lit, int width = stack_card.x) {
    const int middle = base.x + width / 2 + 1;
    painter.write(title, {middle, base.y + 2}, {colour::silver, Align::centre, Font::small});
    for (std::size_t level = 0; level < machine.size(); ++level) {
        const bool top = level + 1 == machine.size();
        const int drop = top && level > 0 ? std::max(0, 4 - machine.age().count) : 0;
        const int y = base.y - static_cast<int>(level + 1) * (stack_card.y - 1) - 1 - drop;
        painter.canvas.fill({base.x, y, width, stack_card.y}, colour::ink);
        painter.canvas.fill({base.x + 1, y + 1, width - 2, stack_card.y - 2},
                            top ? lit : colour::slate);
        painter.write(
            machine.name(level), {middle, y + 2},
            {top ? colour::ink : colour::silver, Align::centre, Font::small, std::nullopt});
    }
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

void draw_hud(const Painter& painter, const Viewpoint& view) {
    const World& world = view.world;
    constexpr int most_icons = 12;
    const int hearts = std::min(+view.tuning.get<HurtTuning>().health, most_icons);
    for (int heart = 0; heart < hearts; ++heart)
        painter.icon(heart < world.hero.health ? "heart" : "heart_empty", {6 + heart * 10, 6});

    const auto& parcels = view.level.parcels;
    const int count = std::min(static_cast<int>(parcels.size()), most_icons);
    for (int index = 0; index < count; ++index) {
        const bool taken = std::ranges::binary_search(world.parcels, parcels[index]);
        painter.icon(taken ? "parcel" : "parcel_empty",
                     {screen_size.x - 4 - (count - index) * 11, 6});
    }

    if (world.score.chain > 1) {
        painter.icon("bounce", {12 + hearts * 10, 5});
        painter.write("x" + std::to_string(world.score.chain), {25 + hearts * 10, 6},
                      {colour::gold});
    }
    draw_boss_bar(painter, view);
}

Rect hero_stacks_area(const World& world) {
    // Room for two cards at least, so that a jump does not push a sign about.
    const std::size_t taller = std::max(world.hero.body.size(), world.hero.arms.size());
    const std::size_t cards = std::max<std::size_t>(2, taller);
    const int height = 12 + static_cast<int>(cards) * (stack_card.y - 1);
    return {0, screen_size.y - height, 91, height};
}

void draw_hero_stacks(const Painter& painter, const Viewpoint& view) {
    const World& world = view.world;
    constexpr int base = screen_size.y - 11;
    draw_stack(painter, "body", world.hero.body, {5, base}, colour::gold);
    draw_stack(painter, "arms", world.hero.arms, {49, base}, colour::cyan);
}

void draw_rival_stacks(const Painter& painter, const Viewpoint& view) {
    const HeroData* rival = rival_in_view(view);
    if (rival == nullptr) return;
    constexpr int base = screen_size.y - 11;
    constexpr int left = rival_stacks_area.x;
    const CreatureData& driver = driver_of(view.world, *rival);
    draw_stack(painter, driver.species().name, driver.machine, {left, base}, colour::green, 47);
    draw_buttons(painter, rival->controls.raw, {left + 52, base - 27});
    draw_stack(painter, "body", rival->body, {left + 106, base}, colour::gold);
    draw_stack(painter, "arms", rival->arms, {left + 150, base}, colour::cyan);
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
