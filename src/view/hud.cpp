#include "view/hud.hpp"

#include "view/actors.hpp"

namespace pushdown {
namespace {

/// The room that the hero's stacks take at the bottom left.
constexpr Point stacks_corner{93, 38};

/// Clear of the sprite and, over the boss, of the buttons to press.
int label_height(const Creature& creature) {
    return static_cast<int>(creature.species().size.y) +
           (std::holds_alternative<Boss>(creature.mind) ? 28 : 9);
}

void draw_boss_bar(const Painter& painter, const Viewpoint& view) {
    for (const Creature& creature : creatures_in_view(view)) {
        const auto* boss = std::get_if<Boss>(&creature.mind);
        if (boss == nullptr || boss->is<Sleep>() || !creature.self.alive()) continue;
        if (boss->can_be_kicked(creature.self) || boss->is<Stagger>()) {
            const int bob = view.world.tick.count / 8 % 2;
            const Point head = view.on_screen(creature.self.mover) - Point{0, 66 + bob};
            painter.write(boss->is<Stagger>() ? "{down} + {shoot}" : "{down}", head,
                          {.align = Align::centre});
        }
        constexpr Rect well{screen_size.x / 2 - 72, 9, 144, 5};
        painter.panel({well.x - 3, well.y - 3, well.width + 6, well.height + 6}, "boss_bar");
        const int width =
            std::clamp(well.width * creature.self.health / view.tuning.boss.health, 1, well.width);
        painter.canvas.fill({well.x, well.y, width, well.height}, colour::red);
        painter.canvas.fill({well.x, well.y, width, 1}, colour::orange);
        for (const int third : {1, 2})
            painter.canvas.fill({well.x + well.width * third / 3, well.y, 1, well.height},
                                colour::ink);
    }
}

/// Whether the ground under a sign has room for its bubble, which there is clear of every jump.
bool can_be_buried(const Thing& sign, Point size, const Grid& grid) {
    const Box below = Box::around(sign.feet + Vec2{0, tile_size}, {1.0 * size.x, 2 * tile_size});
    return !any_cell(below, [&](Cell cell) { return grid.at(cell) != Tile::solid; });
}

/// A column of cards, bottom first. A new card drops into place.
void draw_stack(const Painter& painter, std::string_view title, const auto& machine,
                const Ages& ages, Point base, Pixel lit) {
    constexpr Point card{41, 9};
    const int middle = base.x + card.x / 2 + 1;
    painter.write(title, {middle, base.y + 2}, {colour::silver, Align::centre, Font::small});
    for (std::size_t level = 0; level < machine.size(); ++level) {
        const bool top = level + 1 == machine.size();
        const int drop = top && level > 0 ? std::max(0, 4 - ages.top().count) : 0;
        const int y = base.y - static_cast<int>(level + 1) * (card.y - 1) - 1 - drop;
        painter.canvas.fill({base.x, y, card.x, card.y}, colour::ink);
        painter.canvas.fill({base.x + 1, y + 1, card.x - 2, card.y - 2}, top ? lit : colour::slate);
        painter.write(
            machine.name(level), {middle, y + 2},
            {top ? colour::ink : colour::silver, Align::centre, Font::small, std::nullopt});
    }
}

}  // namespace

void draw_hud(const Painter& painter, const Viewpoint& view) {
    const World& world = view.world;
    constexpr int most_icons = 12;
    for (int heart = 0; heart < std::min(+view.tuning.hurt.health, most_icons); ++heart)
        painter.icon(heart < world.hero.health ? "heart" : "heart_empty", {6 + heart * 10, 6});

    const auto& parcels = view.level.parcels;
    const int count = std::min(static_cast<int>(parcels.size()), most_icons);
    for (int index = 0; index < count; ++index) {
        const bool taken = std::ranges::binary_search(world.parcels, parcels[index]);
        painter.icon(taken ? "parcel" : "parcel_empty",
                     {screen_size.x - 4 - (count - index) * 11, 6});
    }

    if (world.score.chain > 1) {
        painter.icon("bounce", {6, 18});
        painter.write("x" + std::to_string(world.score.chain), {19, 19}, {colour::gold});
    }
    draw_boss_bar(painter, view);
}

void draw_sign(const Painter& painter, const Viewpoint& view) {
    const Vec2 hero = view.world.hero.mover.feet;
    const Box earshot = Box::around(hero, {9 * tile_size, 8 * tile_size});
    const Thing* nearest = nullptr;
    for (const Thing& thing : view.level.things_near(earshot)) {
        if (thing.kind != Thing::Kind::sign || thing.text.empty() || !earshot.overlaps(thing.box()))
            continue;
        if (nearest == nullptr ||
            magnitude(thing.feet.x - hero.x) < magnitude(nearest->feet.x - hero.x))
            nearest = &thing;
    }
    if (nearest == nullptr) return;

    const auto lines = painter.wrap(nearest->text, 170);
    Point size{0, static_cast<int>(lines.size()) * Painter::line_height + 7};
    for (const auto& line : lines) size.x = std::max(size.x, painter.width(line) + 14);
    const Point post = view.on_screen(nearest->feet);
    int y = post.y + 7;
    if (y + size.y > screen_size.y || !can_be_buried(*nearest, size, view.level.grid))
        y = std::max(20, post.y - 44 - size.y);
    const int left = y + size.y > screen_size.y - stacks_corner.y ? stacks_corner.x : 2;
    const int x = std::max(left, std::min(post.x - size.x / 2, screen_size.x - size.x - 2));
    painter.panel({x, y, size.x, size.y});
    for (const auto& line : lines) {
        painter.write(line, {x + size.x / 2, y + 6},
                      {.align = Align::centre, .outline = std::nullopt});
        y += Painter::line_height;
    }
}

void draw_creature_stacks(const Painter& painter, const Viewpoint& view) {
    constexpr int line = 7;
    constexpr std::size_t most = 24;  // More could not be read.
    std::vector<Box> written;
    for (const Creature& creature : creatures_in_view(view)) {
        if (written.size() == most) return;
        if (!creature.self.alive() || !view.area().overlaps(creature.self.mover.box())) continue;
        std::vector<std::string_view> names;
        std::visit(
            [&](const auto& mind) {
                for (std::size_t level = 0; level < mind.size(); ++level)
                    names.push_back(mind.name(level));
            },
            creature.mind);

        // A stack that would cover a neighbour's goes above it.
        const Point feet = view.on_screen(creature.self.mover);
        Box room = Box::standing({1.0 * feet.x, 1.0 * feet.y - label_height(creature)},
                                 {0, 1.0 * line * static_cast<int>(names.size())});
        for (const std::string_view name : names)
            room = room.joined(
                Box::around(room.centre(), {painter.width(name, Font::small) + 2.0, 0}));
        while (std::ranges::any_of(written, [&](const Box& other) { return other.overlaps(room); }))
            room = room + Vec2{0, -line - 1};
        written.push_back(room);

        Point at = rounded({room.centre().x, room.bottom});
        for (const std::string_view& name : names) {
            at.y -= line;
            painter.write(name, at,
                          {&name == &names.back() ? colour::gold : colour::silver, Align::centre,
                           Font::small});
        }
    }
}

void draw_hero_stacks(const Painter& painter, const Viewpoint& view) {
    const World& world = view.world;
    constexpr int base = screen_size.y - 11;
    draw_stack(painter, "body", world.body, world.hero.body_ages, {5, base}, colour::gold);
    draw_stack(painter, "arms", world.arms, world.hero.arms_ages, {49, base}, colour::cyan);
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
