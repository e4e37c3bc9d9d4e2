#include "view/art.hpp"

#include <cctype>

#include "game/charts.hpp"
#include "view/effects.hpp"

namespace pushdown {
namespace {

void require(const Sheet& sheet, std::initializer_list<std::string_view> tags) {
    for (const std::string_view tag : tags) sheet.animation(tag);
}

void require_slice(const Sheet& sheet, std::string_view slice) {
    for (const auto& [tag, animation] : sheet.tags)
        for (const std::size_t frame : animation.frames) sheet.point(sheet.frames[frame], slice);
}

void require_glyphs(const Sheet& sheet) {
    require(sheet, {"key", "pad_other", "left_stick", "right_stick"});
    for (const std::string kind : {"key_", "dpad_"})
        for (const char* way : {"left", "right", "up", "down"}) sheet.animation(kind + way);
    for (const std::string family : {"xbox_", "playstation_", "nintendo_"})
        for (const char* place :
             {"south", "east", "west", "north", "start", "back", "left_shoulder", "right_shoulder",
              "left_trigger", "right_trigger"})
            sheet.animation(family + place);
}

/// A state may have one animation, or one for each state that it can be pushed over.
void require_states(const Sheet& sheet, const Chart& chart) {
    for (const auto& [op, from, to] : chart.transitions) {
        if (op == fsm::Op::pop || to == fsm::name_of<Gone>) continue;
        if (op != fsm::Op::push || !sheet.has(tag_of(to) + "_" + tag_of(from)))
            sheet.animation(tag_of(to));
    }
    if (std::ranges::count(chart.states, fsm::name_of<PickUp>) > 0) require_slice(sheet, "mouth");
}

}  // namespace

Art::Art(const Path& sprites)
    : hero_legs(read_sheet(sprites / "hero_legs.json")),
      hero_torso(read_sheet(sprites / "hero_torso.json")),
      things(read_sheet(sprites / "things.json")),
      effects(read_sheet(sprites / "effects.json")),
      hud(read_sheet(sprites / "hud.json")),
      glyphs(read_sheet(sprites / "glyphs.json")),
      font(read_sheet(sprites / "font.json")),
      small_font(read_sheet(sprites / "font_small.json")),
      logo(read_sheet(sprites / "logo.json")),
      dojo(read_sheet(sprites / "dojo.json")) {
    for (const std::string_view state : Body::names) hero_legs.animation(tag_of(state));
    for (const std::string_view state : Arms::names) hero_torso.animation(tag_of(state));
    require(hero_legs, {"duck_move"});
    require_slice(hero_legs, "waist");
    require_slice(hero_torso, "waist");
    require_slice(hero_torso, "neck");
    require(things, {"exit", "sign", "checkpoint", "checkpoint_lit", "spring", "spring_bounce",
                     "parcel", "meat"});
    require(effects, {"shot", "piercing_shot", "enemy_shot", "wave", "charging", "charged",
                      "dive_trail", "muzzle", "appear"});
    const Effects has_every_burst{*this};
    require(hud, {"heart", "heart_empty", "parcel", "parcel_empty", "clock", "bounce", "lock",
                  "tick", "cursor", "arrow_left", "arrow_right", "panel", "panel_lit", "boss_bar"});
    require_glyphs(glyphs);
    require(font, {"ascii"});
    require(small_font, {"ascii"});
    require(logo, {"logo"});
    require(dojo, {"hall"});

    const std::vector<Chart> charts = world_charts();
    for (const Species& species : all_species) {
        creatures.push_back(read_sheet(sprites / (std::string{species.name} + ".json")));
        require_states(creatures.back(), *std::ranges::find(charts, species.name, &Chart::name));
    }
}

std::string tag_of(std::string_view state) {
    std::string tag;
    for (const char letter : state) {
        const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        if (lower != letter && !tag.empty()) tag += '_';
        tag += lower;
    }
    return tag;
}

std::chrono::milliseconds time_of(Ticks ticks) {
    return std::chrono::milliseconds{ticks.count * 1000LL / ticks_per_second};
}

Paint facing(Facing way) {
    return {.flip = {.horizontal = way == Facing::left}};
}

Paint pointing(Vec2 way) {
    return {.flip = {.horizontal = way.x < 0, .vertical = way.y < 0, .diagonal = way.y != 0}};
}

void draw_frame(Canvas& canvas, const Sheet& sheet, const Frame& frame, Point at, Anchor anchor,
                const Paint& paint) {
    Point cell = frame.cell;
    Rect area{frame.offset.x, frame.offset.y, frame.source.width, frame.source.height};
    if (paint.flip.diagonal) {
        cell = {cell.y, cell.x};
        area = {area.y, area.x, area.height, area.width};
    }
    if (paint.flip.horizontal) area.x = cell.x - area.x - area.width;
    if (paint.flip.vertical) area.y = cell.y - area.y - area.height;
    if (anchor != Anchor::top_left)
        at = at - Point{cell.x / 2, anchor == Anchor::feet ? cell.y : cell.y / 2};
    canvas.draw(sheet.image, frame.source, {at.x + area.x, at.y + area.y, area.width, area.height},
                paint);
}

void draw_box(Canvas& canvas, const Sheet& sheet, std::string_view tag, Rect area, int border) {
    const Rect source = sheet.frame(tag).source;
    border = std::min({border, source.width / 2, source.height / 2});
    const auto ninth = [&](Rect whole, int column, int row) {
        const std::array xs{0, border, whole.width - border, whole.width};
        const std::array ys{0, border, whole.height - border, whole.height};
        return Rect{whole.x + xs[column], whole.y + ys[row], xs[column + 1] - xs[column],
                    ys[row + 1] - ys[row]};
    };
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            canvas.draw(sheet.image, ninth(source, column, row), ninth(area, column, row));
}

}  // namespace pushdown
