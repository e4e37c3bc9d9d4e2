// A fixture's body is the tag of its kind, such as `crumble`, and its mark is `crumble_mark`. A
// state may have its own of either: `crumble_shaking`, `crumble_mark_shaking`.
#include "view/fixtures.hpp"

#include "game/fixtures/fixture.hpp"
#include "view/mender.hpp"

namespace pushdown {
namespace {

constexpr std::array badges{"badge_ring", "badge_peak", "badge_gem", "badge_cross"};
constexpr std::array ways_out{Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0}};

/// A stretch of a frame, and where it goes.
struct Cut {
    int from;
    int to;
    int length;
};

/// Keeps a frame's ends, and repeats its middle, over as much of a length as is on the canvas.
std::vector<Cut> cuts(int source, int start, int length, int canvas) {
    const int end = std::min({8, source / 4, length / 2});
    const int middle = source - 2 * std::min(8, source / 4);
    std::vector<Cut> all{{0, start, end}, {source - end, start + length - end, end}};
    const int last = std::min(start + length - end, canvas);
    for (int to = start + end + std::max(0, -start - end) / middle * middle; to < last;
         to += middle)
        all.push_back({end, to, std::min(middle, last - to)});
    return all;
}

void draw_tiled(Canvas& canvas, const Sheet& sheet, const Frame& frame, Rect area,
                const Paint& paint = {}) {
    const Rect source = frame.source;
    if (source.width == 0 || source.height == 0) return;
    const std::vector columns = cuts(source.width, area.x, area.width, canvas.size().x);
    for (const Cut row : cuts(source.height, area.y, area.height, canvas.size().y))
        for (const Cut column : columns)
            if (row.length > 0 && column.length > 0)
                canvas.draw(
                    sheet.image,
                    {source.x + column.from, source.y + row.from, column.length, row.length},
                    {column.to, row.to, column.length, row.length}, paint);
}

/// The part of the map that the canvas shows, which is more than a screen for a whole picture.
Box shown_on(const Canvas& canvas, const Viewpoint& view) {
    const Box screen = view.area();
    return {screen.left, screen.top, screen.left + canvas.size().x, screen.top + canvas.size().y};
}

class FixtureView {
public:
    FixtureView(const Painter& painter, const Viewpoint& view, FixtureId id)
        : painter_(painter),
          view_(view),
          sheet_(painter.art.fixtures),
          id_(id),
          plan_(view.level.fixtures[index_of(id)]),
          self_(view.world.fixtures[index_of(id)]),
          traits_(self_.machine.traits(plan_)),
          kind_(plan_.kind->name) {
        const Point size =
            rounded({self_.box.right - self_.box.left, self_.box.bottom - self_.box.top});
        const Point corner = view.on_screen(self_);
        area_ = {corner.x, corner.y, size.x, size.y};
        if (traits_.shudders) area_.x += view.world.clock.count / 2 % 2 * 2 - 1;
    }

    /// What it runs on, which goes behind every fixture.
    void draw_guide() const {
        const std::span stops = plan_.rail.stops();
        if (stops.size() < 2 || plan_.spiked) return;
        if (kind_ == "crusher") {
            draw_piston();
            return;
        }
        const Vec2 home =
            plan_.one_way ? Vec2{plan_.home.centre().x, plan_.home.top + 6} : plan_.home.centre();
        for (std::size_t index = 1; index < stops.size(); ++index)
            draw_chain(home + stops[index - 1].offset, home + stops[index].offset);
        for (const Rail::Stop& stop : stops) stamp("pulley", view_.on_screen(home + stop.offset));
    }

    void draw(const Landscape& landscape) const {
        const bool has_own_look = landscape.has_look(id_);
        const auto draw_body = [&](const Painter& painter, Rect area) {
            if (has_own_look && !traits_.hidden)
                landscape.draw_look(painter, id_, {area.x, area.y}, time_of(view_.world.tick));
            else
                draw_own_body(painter.canvas, area);
        };
        const double open =
            traits_.open_from + (traits_.open_to - traits_.open_from) * self_.progress;
        if (open > 0)
            draw_slid(open, draw_body);
        else
            draw_body(painter_, area_);
        if (!has_own_look) draw_trimmings();
        draw_link(open);
    }

private:
    Point centre() const { return {area_.x + area_.width / 2, area_.y + area_.height / 2}; }

    std::string tag(const std::string& plain) const {
        std::string own = plain + '_' + snake_case(self_.machine.name());
        return sheet_.has(own) ? own : plain;
    }

    /// One that plays once is spread over the state's time.
    const Frame& frame(const std::string& tag) const {
        const Animation& animation = sheet_.animation(tag);
        if (animation.loops) return sheet_.frame(tag, time_of(view_.world.tick));
        const auto count = static_cast<double>(animation.frames.size());
        return sheet_.frames[animation.frames[static_cast<std::size_t>(self_.progress * count)]];
    }

    void stamp(const std::string& tag, Point at, const Paint& paint = {}) const {
        draw_frame(painter_.canvas, sheet_, frame(tag), at, Anchor::centre, paint);
    }

    void draw_own_body(Canvas& canvas, Rect area) const {
        if (self_.belt != 0) {
            // A frame for each pixel, so that the belt keeps pace with what is on it.
            const auto& frames =
                sheet_.animation(self_.belt < 0 ? "conveyor_left" : "conveyor").frames;
            const auto gone =
                static_cast<std::size_t>(magnitude(self_.belt) * view_.world.clock.count);
            draw_tiled(canvas, sheet_, sheet_.frames[frames[gone % frames.size()]], area);
        } else if (kind_ == "switch") {
            draw_frame(canvas, sheet_, frame(tag(kind_)),
                       {area.x + area.width / 2, area.y + area.height}, Anchor::feet);
            if (plan_.guarded)
                stamp(tag("cage"), {area.x + area.width / 2, area.y + area.height / 2});
        } else if (plan_.one_way) {
            const Frame& deck = frame(tag("lift_one_way"));
            draw_tiled(canvas, sheet_, deck, {area.x, area.y, area.width, deck.source.height});
        } else {
            const bool lies = kind_ == "door" && area.width > area.height;
            const std::string body = lies ? "hatch" : kind_;
            draw_tiled(canvas, sheet_, frame(tag(plan_.spiked ? "lift_spiked" : body)), area);
        }
    }

    /// A door goes up, or aside, into its own frame, and leaves its edge showing.
    void draw_slid(double open, const auto& draw_body) const {
        const bool lies = area_.width > area_.height;
        const int by = static_cast<int>(open * ((lies ? area_.width : area_.height) - 4));
        const Point from{std::max(area_.x, 0), std::max(area_.y, 0)};
        const Point size{std::min(area_.x + area_.width, painter_.canvas.size().x) - from.x,
                         std::min(area_.y + area_.height, painter_.canvas.size().y) - from.y};
        if (size.x <= 0 || size.y <= 0) return;
        Canvas frame{size};
        draw_body(Painter{frame, painter_.art, painter_.prompts},
                  Rect{area_.x - from.x - (lies ? by : 0), area_.y - from.y - (lies ? 0 : by),
                       area_.width, area_.height});
        painter_.canvas.draw(frame.image(), frame.image().bounds(),
                             {from.x, from.y, size.x, size.y});
    }

    void draw_trimmings() const {
        if (plan_.spiked)
            for (const Point way : ways_out)
                if (!plan_.one_way || way.y < 0) draw_edge("spikes", way);
        if (kind_ == "crusher" && plan_.rail.length() > 0)
            draw_edge("teeth", rounded(plan_.rail.at(1) * (1 / plan_.rail.length())));
        if (const std::string mark = tag(kind_ + "_mark"); sheet_.has(mark) && !plan_.spiked)
            stamp(mark, plan_.one_way ? Point{centre().x, area_.y + 6} : centre());
    }

    /// A row of a frame that is drawn pointing right, along one side.
    void draw_edge(const std::string& tag, Point way) const {
        const bool level = way.y != 0;
        const int length = level ? area_.width : area_.height;
        const int start = level ? area_.x : area_.y;
        const int pitch = frame(tag).cell.y;
        const int first = start + length % pitch / 2 + std::max(0, -start) / pitch * pitch;
        const Point side{way.x < 0 ? area_.x : area_.x + area_.width,
                         way.y < 0 ? area_.y : area_.y + area_.height};
        const Paint paint = pointing({1.0 * way.x, 1.0 * way.y});
        const int edge = level ? painter_.canvas.size().x : painter_.canvas.size().y;
        for (int at = first; at + pitch <= start + length && at < edge; at += pitch)
            stamp(tag, level ? Point{at + pitch / 2, side.y} : Point{side.x, at + pitch / 2},
                  paint);
    }

    /// A switch and its target wear the same badge, and both show the time that is left.
    void draw_link(double open) const {
        const FixturePlan& target =
            plan_.target ? view_.level.fixtures[index_of(*plan_.target)] : plan_;
        if (!target.badge) return;
        Point at = plan_.target ? Point{centre().x, area_.y + area_.height - 15} : centre();
        if (plan_.one_way) at.y = area_.y + 6;
        if (open > 0 && area_.width <= area_.height)
            at.y -= static_cast<int>(open * (area_.height / 2.0 - 2));
        if (open > 0 && area_.width > area_.height)
            at.x -= static_cast<int>(open * (area_.width / 2.0 - 2));
        stamp(badges.at(*target.badge % badges.size()), at);

        const Ticks left = self_.until - view_.world.clock;
        const auto lasts = plan_.target ? plan_.lasts : plan_.longest_switch;
        if (!lasts || left <= Ticks{} || left > *lasts) return;
        constexpr int width = 18;
        const Rect bar{at.x - width / 2, plan_.target ? at.y - 14 : at.y + 8, width, 2};
        painter_.canvas.fill({bar.x - 1, bar.y - 1, width + 2, 4}, colour::ink);
        painter_.canvas.fill(bar, colour::slate);
        painter_.canvas.fill({bar.x, bar.y, 1 + (width - 1) * left.count / lasts->count, 2},
                             left.seconds() > 1 ? colour::gold : colour::red);
    }

    void draw_chain(Vec2 from, Vec2 to) const {
        constexpr double pitch = 4;
        const Box seen = shown_on(painter_.canvas, view_).grown(2 * pitch);
        const auto enters = Sweep{Box::around(from, {1, 1}), to - from}.meets(seen.grown(-pitch));
        if (!enters) return;
        const double links = std::hypot(to.x - from.x, to.y - from.y) / pitch;
        for (int link = static_cast<int>(std::ceil(*enters * links)); link < links; ++link) {
            const Vec2 place = from + (to - from) * (link / links);
            if (!seen.holds(place)) return;
            stamp("chain", view_.on_screen(place));
        }
    }

    void draw_piston() const {
        const Box both = plan_.home.joined(self_.box);
        const Point home = view_.on_screen(plan_.home.centre());
        const Point corner = view_.on_screen(Vec2{both.left, both.top});
        const Point size = rounded({both.right - both.left, both.bottom - both.top});
        constexpr int thick = 10;
        if (plan_.rail.at(1).x == 0)
            draw_tiled(painter_.canvas, sheet_, frame("piston"),
                       {home.x - thick / 2, corner.y, thick, size.y});
        else
            draw_tiled(painter_.canvas, sheet_, frame("piston_level"),
                       {corner.x, home.y - thick / 2, size.x, thick});
    }

    const Painter& painter_;
    const Viewpoint& view_;
    const Sheet& sheet_;
    FixtureId id_;
    const FixturePlan& plan_;
    const FixtureData& self_;
    FixtureTraits traits_;
    std::string kind_;
    Rect area_;
};

std::vector<FixtureId> fixtures_in(const Level& level, const Box& area) {
    std::vector<FixtureId> ids;
    level.zones.any_in(area.grown(tile_size), [&](FixtureId id) {
        if (!level.fixtures[index_of(id)].unseen) ids.push_back(id);
        return false;
    });
    std::ranges::sort(ids);
    return ids;
}

}  // namespace

void need_fixture_tags(Mender& mender) {
    for (const FixtureKind* kind : all_fixture_kinds()) mender.need(kind->name);
    for (const char* badge : badges) mender.need(badge);
    mender.need({"lift_one_way", "lift_spiked", "hatch", "cage", "conveyor_left", "spikes", "teeth",
                 "chain", "pulley", "piston", "piston_level"});
}

std::vector<FixtureId> fixtures_in_view(const Viewpoint& view) {
    return fixtures_in(view.level, view.area());
}

void draw_fixtures(const Painter& painter, const Viewpoint& view, const Landscape& landscape) {
    const std::vector ids = fixtures_in(view.level, shown_on(painter.canvas, view));
    for (const FixtureId id : ids) FixtureView{painter, view, id}.draw_guide();
    for (const FixtureId id : ids) FixtureView{painter, view, id}.draw(landscape);
}

Canvas whole_picture(const Landscape& landscape, const Subject& subject, const Art& art) {
    Canvas canvas = landscape.picture(art);
    draw_fixtures({canvas, art, default_prompts()}, {subject, {}, 1, false}, landscape);
    return canvas;
}

}  // namespace pushdown
