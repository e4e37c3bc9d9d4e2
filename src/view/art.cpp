#include "view/art.hpp"

#include "game/charts.hpp"
#include "game/world.hpp"

namespace pushdown {
namespace {

/// Puts a stand-in for each tag or slice that a sheet lacks, and notes it.
struct Mender {
    Sheet& sheet;
    std::vector<std::string>& missing;
    std::string_view stand_in;

    void need(std::string_view tag) const {
        if (sheet.has(tag)) return;
        note("tag", tag);
        sheet.tags.emplace(tag, sheet.has(stand_in) ? sheet.animation(stand_in) : Animation{{0}});
    }

    void need(std::initializer_list<std::string_view> tags) const {
        for (const std::string_view tag : tags) need(tag);
    }

    void need_slice(std::string_view slice) const {
        bool lacked = false;
        for (const auto& [tag, animation] : sheet.tags) {
            for (const std::size_t index : animation.frames) {
                Frame& frame = sheet.frames[index];
                lacked |=
                    frame.points.emplace(slice, Point{frame.cell.x / 2, frame.cell.y / 2}).second;
            }
        }
        if (lacked) note("slice", slice);
    }

    /// A state may have one animation, or one for each state that it can be pushed over.
    void need_states(const fsm::Chart& chart) const {
        need(snake_case(chart.states.front().name));
        for (const fsm::Edge& edge : chart.edges) {
            if (edge.op == fsm::Op::pop || edge.to == "Gone") continue;
            const std::string tag = snake_case(edge.to);
            if (edge.op != fsm::Op::push || !sheet.has(tag + "_" + snake_case(edge.from)))
                need(tag);
        }
        if (std::ranges::count(chart.states, "PickUp", &fsm::Node::name) > 0) need_slice("mouth");
    }

    void note(const std::string& kind, std::string_view name) const {
        missing.emplace_back(
            FileError{sheet.file, "no " + kind + " is called \"" + std::string{name} + '"'}.what());
    }
};

void need_glyphs(const Mender& glyphs) {
    glyphs.need({"key", "pad_other", "left_stick", "right_stick"});
    for (const std::string kind : {"key_", "dpad_"})
        for (const char* way : {"left", "right", "up", "down"}) glyphs.need(kind + way);
    for (const std::string family : {"xbox_", "playstation_", "nintendo_"})
        for (const char* place :
             {"south", "east", "west", "north", "start", "back", "left_shoulder", "right_shoulder",
              "left_trigger", "right_trigger"})
            glyphs.need(family + place);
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
    const Mender legs{hero_legs, missing, "stand"};
    legs.need_states(*body_type.chart);
    legs.need("duck_move");
    legs.need_slice("waist");
    const Mender torso{hero_torso, missing, "ready"};
    torso.need_states(*arms_type.chart);
    torso.need_slice("waist");
    torso.need_slice("neck");
    for (const std::string_view tag : SpriteName::all())
        Mender{things, missing, "parcel"}.need(tag);
    for (const std::string_view tag : EffectName::all()) Mender{effects, missing, "hit"}.need(tag);
    Mender{hud, missing}.need({"heart", "heart_empty", "parcel", "parcel_empty", "clock", "bounce",
                               "lock", "tick", "cursor", "arrow_left", "arrow_right", "panel",
                               "panel_lit", "boss_bar"});
    need_glyphs({glyphs, missing});
    Mender{font, missing}.need("ascii");
    Mender{small_font, missing}.need("ascii");
    Mender{logo, missing}.need("logo");
    Mender{dojo, missing}.need("hall");

    for (const Species* species : all_species()) {
        const Path file = sprites / (std::string{species->name} + ".json");
        const bool drawn = creatures.empty() || std::filesystem::exists(file);
        creatures.push_back(drawn ? read_sheet(file) : creatures.front());
        if (!drawn) missing.emplace_back(FileError{file, "there is no such sheet"}.what());
        std::vector<std::string> implied;
        const fsm::Chart& chart = *species->machine->chart;
        Mender{creatures.back(), drawn ? missing : implied, snake_case(chart.states.front().name)}
            .need_states(chart);
    }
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
