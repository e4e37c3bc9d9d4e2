#include "screens/menu.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "view/unicode.hpp"

namespace pushdown::screens {

void Scroll::by(std::ptrdiff_t step) {
    first = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(first) + step, 0,
                                       static_cast<std::ptrdiff_t>(hidden()));
}

void Scroll::reveal(std::ptrdiff_t row) {
    const std::ptrdiff_t below_top = row - static_cast<std::ptrdiff_t>(first);
    by(below_top -
       std::clamp<std::ptrdiff_t>(below_top, 0, static_cast<std::ptrdiff_t>(in_view) - 1));
}

void MenuControls::follow_pointer() {
    gesture_ = targets.follow(input_.pointing);
    if (!input_.menu.any()) input_.menu = gesture_.click;
}

bool MenuControls::steered() const {
    return pressed(Menu::up) || pressed(Menu::down) || pressed(Menu::left) || pressed(Menu::right);
}

void MenuControls::move(Cursor& cursor, std::size_t count) {
    if (pressed(Menu::up) != pressed(Menu::down)) {
        move_to(cursor, (cursor.at + (pressed(Menu::down) ? 1 : count - 1)) % count);
    } else if (gesture_.row && *gesture_.row < count) {
        move_to(cursor, *gesture_.row);
    }
}

void MenuControls::move_to(Cursor& cursor, std::size_t row) {
    if (std::exchange(cursor.at, row) != row) audio_.play(MenuSound::move);
}

void MenuControls::scroll(Scroll& list) const {
    if (gesture_.scroll_bar) {
        // The middle of the thumb goes to the pointer.
        list.first = 0;
        list.by(std::lround(*gesture_.scroll_bar * static_cast<double>(list.rows) -
                            static_cast<double>(list.in_view) / 2));
    }
    list.by(gesture_.scroll);
}

void MenuControls::choose(const Choice& choice) {
    audio_.play(std::holds_alternative<choice::Back>(choice) ? MenuSound::back : MenuSound::accept);
    send_(choice);
}

void Page::offer(const Target& target) const {
    if (on_top && drop() == 0) targets.shown.push_back(target);
}

int Page::drop() const {
    constexpr double length = 9;
    const double left = uncovered ? 0 : std::max(0.0, 1 - (age.count + blend) / length);
    return static_cast<int>(left * left * left * 60);
}

void draw_row(const Page& page, std::string_view label, Point top_left, int width, Cursor cursor,
              std::size_t row, MenuPresses click) {
    const bool selected = row == cursor.at;
    page.offer({{top_left.x, top_left.y, width, row_height}, click, row});
    if (selected) {
        page.panel({top_left.x, top_left.y - 1, width, row_height + 1}, "panel_lit");
        page.icon("cursor", top_left + Point{4, 2}, page.age);
    }
    page.write(label, top_left + Point{17, 3}, {selected ? colour::white : colour::silver});
}

void draw_list(const Page& page, Cursor cursor, std::span<const Item> items, Point top_left,
               int width) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        draw_row(page, items[index].label, top_left, width, cursor, index);
        top_left.y += row_height;
    }
}

void draw_scroll_bar(const Page& page, const Scroll& scroll, Point top_left) {
    if (scroll.hidden() == 0) return;
    const Rect track{top_left.x, top_left.y, 2, static_cast<int>(scroll.in_view) * row_height};
    const auto y = [&](std::size_t row) {
        return static_cast<int>(track.height * row / scroll.rows);
    };
    page.canvas.fill(track, colour::slate);
    page.canvas.fill(
        {track.x, track.y + y(scroll.first), track.width, y(scroll.end()) - y(scroll.first)},
        colour::silver);
    page.offer({{track.x - 2, track.y, 8, track.height}, {}, {}, Target::Kind::scroll_bar});
}

Rect draw_dialog(const Page& page, std::string_view heading, Point size) {
    constexpr int padding = 6;
    constexpr int heading_height = 22;
    const Point outer = size + Point{2 * padding, heading_height + padding};
    const Rect area{middle - outer.x / 2, (screen_size.y - 14 - outer.y) / 2 - page.drop(), outer.x,
                    outer.y};
    page.canvas.fill(page.canvas.image().bounds(), faded(colour::ink, 0.55));
    page.panel(area);
    page.write(heading, {middle, area.y + 7}, {colour::gold, Align::centre});
    page.canvas.fill({area.x + padding, area.y + heading_height - 4, size.x, 1}, colour::slate);
    return {area.x + padding, area.y + heading_height, size.x, size.y};
}

void draw_hints(const Page& page, std::string_view hints, int centre) {
    // A tab that rises from the screen's edge, since scenery is too busy to write on.
    const int width = page.width(hints) + 16;
    page.panel({centre - width / 2, screen_size.y - 17, width, 24});
    constexpr std::string_view gap = "    ";
    for (std::size_t from = 0; from < hints.size();) {
        const std::string_view hint = hints.substr(from, hints.find(gap, from) - from);
        const int x = centre + (width + 1) / 2 - 8 - page.width(hints.substr(from));
        const Rect area{x - 7, screen_size.y - 17, page.width(hint) + 14, 17};
        bool lit = false;
        for (const auto& [prompt, press] : {std::pair{"{accept}", Menu::accept},
                                            {"{back}", Menu::back},
                                            {"{pause}", Menu::pause}}) {
            if (!hint.starts_with(prompt)) continue;
            page.offer({area, {press}});
            lit = page.targets.hovers_over(area);
        }
        page.write(hint, {x, screen_size.y - 11}, {lit ? colour::gold : colour::silver});
        from += hint.size() + gap.size();
    }
}

void draw_caption(const Page& page, std::string_view caption, Ticks age, Rect room) {
    if (caption.empty()) return;
    const std::vector<std::string> lines =
        page.wrap(caption, room.width - 20, room.height / Painter::line_height);
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, page.width(line));
    Point at{room.x + (room.width - width) / 2, room.y + 6};
    page.panel(
        {at.x - 10, room.y, width + 20, static_cast<int>(lines.size()) * Painter::line_height + 7});
    for (const std::string_view line : lines) {
        std::string_view rest = line;
        for (; age.count > 0 && !rest.empty(); --age.count) take_character(rest);
        page.write(line.substr(0, line.size() - rest.size()), at);
        at.y += Painter::line_height;
    }
}

void draw_backdrop(const Page& page, const LiveAttempt& live, double blend) {
    live.view.draw(page, live.subject(),
                   {.shake = false, .flashes = false, .stacks = false, .hud = false}, blend);
}

ViewOptions view_options(const Settings& settings) {
    return {settings.shake, settings.flashes, settings.stack_display};
}

std::string format_time(std::optional<Ticks> time) {
    if (!time) return "-:--.--";
    const auto hundredths = time_of(*time).count() / 10;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}

}  // namespace pushdown::screens
