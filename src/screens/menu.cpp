#include "screens/menu.hpp"

#include <fmt/format.h>

namespace pushdown::screens {

void MenuControls::move(Cursor& cursor, std::size_t count, Menu before, Menu after) {
    if (pressed(before) == pressed(after)) return;
    cursor.at = (cursor.at + (pressed(after) ? 1 : count - 1)) % count;
    audio_.play(MenuSound::move);
}

void MenuControls::choose(const Choice& choice) {
    audio_.play(std::holds_alternative<choice::Back>(choice) ? MenuSound::back : MenuSound::accept);
    send_(choice);
}

int Page::drop() const {
    constexpr double length = 9;
    const double left = uncovered ? 0 : std::max(0.0, 1 - (age.count + blend) / length);
    return static_cast<int>(left * left * left * 60);
}

void draw_row(const Page& page, std::string_view label, Point top_left, int width, bool selected) {
    if (selected) {
        page.panel({top_left.x, top_left.y - 1, width, row_height + 1}, "panel_lit");
        page.icon("cursor", top_left + Point{4, 2}, page.age);
    }
    page.write(label, top_left + Point{17, 3}, {selected ? colour::white : colour::silver});
}

void draw_list(const Page& page, Cursor cursor, std::span<const Item> items, Point top_left,
               int width) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        draw_row(page, items[index].label, top_left, width, index == cursor.at);
        top_left.y += row_height;
    }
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
    page.write(hints, {centre, screen_size.y - 11}, {colour::silver, Align::centre});
}

void draw_backdrop(const Page& page, const LiveAttempt& live, double blend) {
    live.view.draw(page, live.subject(),
                   {.shake = false, .flashes = false, .stacks = false, .hud = false}, blend);
}

ViewOptions view_options(const Settings& settings) {
    return {settings.shake, settings.flashes, settings.stack_display};
}

std::string format_time(Ticks time) {
    const auto hundredths = time_of(time).count() / 10;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}

}  // namespace pushdown::screens
