#include "view/labels.hpp"

#include "fsm/chart.hpp"
#include "game/creatures/traits.hpp"
#include "game/hero/tuning.hpp"
#include "view/actors.hpp"
#include "view/fixtures.hpp"
#include "view/hud.hpp"
#include "view/unicode.hpp"

namespace pushdown {
namespace {

struct Lettering {
    Font font;
    int line_height;
    Point margin;  ///< From the label's edge to its first letter.
    Pixel first_line;
    Pixel other_lines;
};

Lettering lettering_of(const Label& label) {
    // Kana and kanji fill a line from top to bottom.
    const int tall =
        Painter::line_height + (std::ranges::any_of(label.lines, has_ideographs) ? 2 : 0);
    switch (label.kind) {
        case Label::Kind::sign: return {Font::normal, tall, {7, 6}, colour::white, colour::white};
        case Label::Kind::prompt: return {Font::normal, tall, {3, 2}, colour::white, colour::white};
        case Label::Kind::remark: return {Font::small, 7, {2, 2}, colour::green, colour::green};
        case Label::Kind::ghost: return {Font::small, 7, {2, 2}, colour::cyan, colour::grey};
        case Label::Kind::stack: break;
    }
    return {Font::small, 7, {2, 2}, colour::gold, colour::silver};
}

Point size_of(const Painter& painter, const Label& label) {
    const Lettering style = lettering_of(label);
    int width = 0;
    for (const auto& line : label.lines) width = std::max(width, painter.width(line, style.font));
    return {width + 2 * style.margin.x,
            static_cast<int>(label.lines.size()) * style.line_height + style.margin.y};
}

/// The living or speaking creatures on the screen, up to as many as could be read.
std::vector<const CreatureData*> creatures_to_label(const Viewpoint& view) {
    constexpr std::size_t most = 24;
    std::vector<const CreatureData*> all;
    for (const CreatureData& creature : creatures_in_view(view)) {
        if (all.size() == most) break;
        if ((creature.alive() || !traits_of(creature).prompt.empty()) &&
            view.area().overlaps(creature.mover.box()))
            all.push_back(&creature);
    }
    return all;
}

Point head_of(const CreatureData& creature, const Viewpoint& view) {
    return view.on_screen(creature.mover) - rounded({0, creature.species().size.y});
}

std::vector<std::string> top_first(const auto& machine) {
    std::vector<std::string> names;
    for (std::size_t level = machine.size(); level > 0; --level)
        names.emplace_back(machine.name(level - 1));
    return names;
}

const Thing* sign_in_earshot(const Subject& subject) {
    const Vec2 hero = subject.world.hero.mover.feet;
    const Box earshot = Box::around(hero, {9 * tile_size, 8 * tile_size});
    const Thing* nearest = nullptr;
    for (const Thing& thing : subject.level.things_near(earshot)) {
        if (!thing.is(things::sign) || thing.text.empty() || !earshot.overlaps(thing.box()))
            continue;
        if (nearest == nullptr ||
            magnitude(thing.feet.x - hero.x) < magnitude(nearest->feet.x - hero.x))
            nearest = &thing;
    }
    return nearest;
}

/// Wraps a sign, and evens out two lines so that no word is left by itself.
std::vector<std::string> even_lines(const Painter& painter, std::string_view text) {
    constexpr int widest = 216;
    auto lines = painter.wrap(text, widest);
    if (lines.size() != 2) return lines;
    for (int most = painter.width(text) / 2; most < widest; most += 8)
        if (auto even = painter.wrap(text, most); even.size() == 2) return even;
    return lines;
}

constexpr int burial = 7;  // From the foot of a sign down to its words.

/// Whether there is only rock under a sign, so that its words would hide nothing there.
bool can_be_buried(const Thing& sign, Point size, const Grid& grid) {
    const Box below = Box::around(sign.feet + Vec2{0, tile_size}, {1.0 * size.x, 2 * tile_size});
    return sign.feet.y + burial + size.y < grid.size().y &&
           !grid.any_cell(below, [&](Cell cell) { return grid.at(cell) != Tile::solid; });
}

/// Dots from a label that has had to move, back to its subject.
void draw_leader(Canvas& canvas, const Label& label, Pixel pixel) {
    const auto& [x, y, width, height] = label.area;
    const Point edge{std::clamp(label.subject.x, x + 2, x + width - 3),
                     std::clamp(label.subject.y, y, y + height - 1)};
    const std::vector<Point> line = line_between(edge, label.subject);
    constexpr std::size_t plain_without = 16;
    if (edge.x == label.subject.x && line.size() < plain_without) return;
    for (std::size_t dot = 2; dot + 2 < line.size(); dot += 2)
        canvas.fill({line[dot].x, line[dot].y, 1, 1}, pixel);
}

void draw_label(const Painter& painter, const Label& label) {
    const Lettering style = lettering_of(label);
    const Rect& area = label.area;
    if (label.kind == Label::Kind::sign) {
        painter.panel(area);
    } else {
        painter.canvas.fill(area, faded(colour::ink, 0.6));
    }
    Point top{area.x + area.width / 2, area.y + style.margin.y};
    for (const std::string& line : label.lines) {
        const Pixel pixel = &line == label.lines.data() ? style.first_line : style.other_lines;
        painter.write(line, top, {pixel, Align::centre, style.font});
        top.y += style.line_height;
    }
}

}  // namespace

bool Labeller::add_near(Label label, Rect wanted) {
    constexpr Point reach{96, 96};
    const auto area = space_.place(wanted, reach);
    if (!area) return false;
    label.area = *area;
    labels_.push_back(std::move(label));
    return true;
}

void Labeller::add_over(Label label, int height) {
    const Rect wanted = standing(label.subject - Point{0, height}, size_of(painter_, label));
    add_near(std::move(label), wanted);
}

void Labeller::add_prompts() {
    for (const CreatureData* creature : creatures_to_label(view_)) {
        if (const std::string prompt{traits_of(*creature).prompt}; !prompt.empty())
            add_over({Label::Kind::prompt, {prompt}, head_of(*creature, view_)}, 10);
    }
}

void Labeller::add_sign() {
    const Thing* sign = sign_in_earshot(view_);
    if (sign == nullptr) return;
    Label label{Label::Kind::sign, even_lines(painter_, sign->text), view_.on_screen(sign->feet)};
    const Point size = size_of(painter_, label);

    // In the ground, or else above the highest jump: there it has no need to dodge the hero.
    const Rect buried{label.subject.x - size.x / 2, label.subject.y + burial, size.x, size.y};
    const Rect raised{buried.x, hud_height + 2, size.x, size.y};
    FreeSpace steady = space_;  // Where no fixture will come to push it while it is being read.
    for (const FixtureId id : fixtures_in_view(view_)) steady.reserve(range_of(id, view_));
    std::optional<Rect> area;
    if (can_be_buried(*sign, size, view_.level.grid))
        area = steady.place(buried, {tile_size, tile_size});
    if (!area) area = steady.place(raised, {screen_size.x / 3, 0});
    if (!area) area = steady.place(raised, screen_size);
    if (!area) area = space_.place(raised, screen_size);
    if (!area) return;
    space_.reserve(*area);
    label.area = *area;
    labels_.push_back(std::move(label));
}

void Labeller::add_checkpoint_remark() {
    if (!view_.world.checkpoint) return;
    const Thing& post = view_.level.things.at(static_cast<std::size_t>(*view_.world.checkpoint));
    if (!view_.area().overlaps(post.box())) return;
    add_over({Label::Kind::remark, {"Checkpoint"}, view_.on_screen(post.feet - Vec2{0, 44})}, 3);
}

void Labeller::add_meat_remark() {
    const HeroData& hero = view_.world.hero;
    if (hero.health < view_.tuning.get<HurtTuning>().health) return;
    // Wide enough to be read at a run.
    const Box near = Box::around(hero.mover.feet, {6 * tile_size, 4 * tile_size});
    for (const Vec2 meat : between(view_.world.meat, near.left, near.right, &Vec2::x)) {
        if (meat.y < near.top || meat.y > near.bottom) continue;
        add_over({Label::Kind::remark, {"Health is full"}, view_.on_screen(meat - Vec2{0, 10})},
                 hero_sprite_size.y - 8);
        return;
    }
}

void Labeller::add_creature_stacks(std::span<const Rect> covered) {
    for (const CreatureData* creature : creatures_to_label(view_)) {
        const Rect body = area_of(*creature, view_);
        if (std::ranges::any_of(covered, [&](Rect area) { return area.overlaps(body); })) continue;
        if (creature->species().nature == Nature::courier) continue;  // The HUD has its three.
        add_over({Label::Kind::stack, top_first(creature->machine), head_of(*creature, view_)}, 12);
    }
}

void Labeller::add_fixture_stacks(std::span<const Rect> covered) {
    int room = 8;
    for (const FixtureId id : fixtures_in_view(view_)) {
        const FixtureData& fixture = view_.world.fixtures[index_of(id)];
        const FixturePlan& plan = view_.level.fixtures[index_of(id)];
        const fsm::Chart& chart = *plan.kind->machine->chart;
        const Rect body = area_of(id, view_);
        const Rect spot{body.x + body.width / 2, body.y, 1, 1};
        if (fixture.machine.name() == chart.states.front().name || !spot.fits_in(screen_size) ||
            std::ranges::any_of(covered, [&](Rect area) { return area.overlaps(spot); }))
            continue;
        Label label{Label::Kind::stack, {std::string{fixture.machine.name()}}, {spot.x, spot.y}};
        const Point size = size_of(painter_, label);
        const int bottom = body.y + body.height;
        const int foot =
            plan.kind->is_for_riding && !plan.spiked ? bottom + 2 + size.y : body.y - 7;
        if (add_near(std::move(label), standing({spot.x, foot}, size)))  // Dots stop at its edge.
            labels_.back().subject.y = std::clamp(labels_.back().area.y, body.y, bottom);
        if (--room == 0) return;
    }
}

void Labeller::add_ghost_stack(const HeroData& ghost, Point feet) {
    const Rect body = standing(feet, hero_sprite_size);
    if (!body.overlaps({0, 0, screen_size.x, screen_size.y})) return;
    add_over({Label::Kind::ghost, top_first(ghost.body), {feet.x, body.y}}, 3);
}

void draw_labels(const Painter& painter, std::span<const Label> labels) {
    for (const Label& label : labels)
        if (label.kind != Label::Kind::sign && label.kind != Label::Kind::prompt)
            draw_leader(painter.canvas, label, lettering_of(label).first_line);
    for (const Label& label : labels) draw_label(painter, label);
}

}  // namespace pushdown
