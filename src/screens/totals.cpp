// The results of the whole game: the player's best in each stage, and their sums.
#include <fmt/format.h>

#include <limits>

#include "screens/states.hpp"
#include "view/sunrise.hpp"

namespace pushdown::screens {
namespace {

constexpr std::size_t most_totals_in_view = 11;
constexpr int totals_width = 300;

/// Where each column ends.
constexpr int time_column = 202;
constexpr int parcels_column = 256;
constexpr int hits_column = 296;

void add_to(Totals::Sum& sum, std::optional<int> part) {
    sum.whole = sum.whole && part;
    sum.value += std::min(part.value_or(0), std::numeric_limits<int>::max() - sum.value);
}

void draw_figures(const Page& page, Point at, const Totals::Figures& figures, Pixel pixel) {
    const auto write = [&](std::string text, const Totals::Sum& sum, int column, bool perfect) {
        if (!sum.whole) text = sum.value == 0 ? "-" : text + "+";
        const Pixel known = perfect ? colour::gold : pixel;
        page.write(text, at + Point{column, 3}, {sum.whole ? known : colour::grey, Align::right});
    };
    const auto& [ticks, hits, found, parcels] = figures;
    write(format_time(Ticks{ticks.value}), ticks, time_column, false);
    write(fmt::format("{}/{}", found, parcels), {found, parcels > 0}, parcels_column,
          found == parcels);
    write(std::to_string(hits.value), hits, hits_column, hits.value == 0);
}

}  // namespace

Totals::Figures Totals::figures_of(std::span<const Standing> standings) {
    Figures figures;
    for (const Standing& standing : standings) {
        const std::optional<Ticks> time = standing.record.best_time;
        add_to(figures.ticks, time ? std::optional{time->count} : std::nullopt);
        add_to(figures.hits, standing.record.fewest_hits);
        figures.parcels_found += standing.parcels_found();
        figures.parcels += static_cast<int>(standing.parcels.size());
    }
    return figures;
}

void Totals::enter(Needs needs) {
    table = {needs.assets, needs.tuning, needs.records, most_totals_in_view};
}

void Totals::update(Needs needs) {
    table.read_next();
    MenuControls& menu = needs.menu;
    menu.scroll(table.scroll);
    if (menu.pressed(Menu::up)) table.scroll.by(-1);
    if (menu.pressed(Menu::down)) table.scroll.by(1);
    if (menu.pressed(Menu::accept) && next != nullptr) {
        menu.choose(choice::Start{});
    } else if (menu.pressed(Menu::accept) || menu.pressed(Menu::back)) {
        menu.choose(choice::ToTitle{});
    }
}

auto Totals::on(NoNeeds, choice::Start) const -> Next<Play> {
    if (next == nullptr) return stay;
    return Play{next->name};
}

void Totals::draw(const Page& page, Needs) const {
    draw_sunrise(page.canvas, page.art, page.age.count + page.blend, 1);
    const int rows = static_cast<int>(table.scroll.end() - table.scroll.first);
    const Rect room = draw_dialog(page, "", {totals_width, (rows + 1) * row_height + 1});
    const Point heading{room.x, room.y - 15};
    page.write("Your best", heading + Point{4, 0}, {colour::gold});
    for (const auto& [label, column] :
         {std::pair{"Time", time_column}, {"Parcels", parcels_column}, {"Hits", hits_column}})
        page.write(label, heading + Point{column, 0}, {colour::grey, Align::right});

    table.draw(page, {room.x, room.y - 1}, totals_width, [&](std::size_t index, Point at) {
        page.write(page.fit(table.standings[index].title, time_column - 76), at + Point{12, 3},
                   {colour::silver});
        draw_figures(page, at, figures_of({&table.standings[index], 1}), colour::silver);
    });
    const Point sums{room.x, room.y + rows * row_height + 2};
    page.canvas.fill({sums.x, sums.y - 2, totals_width, 1}, colour::grey);
    page.write("Total", sums + Point{4, 3});
    draw_figures(page, sums, figures_of(table.standings), colour::white);
    draw_hints(page, next != nullptr ? "{accept} More stages    {back} Title" : "{accept} Title");
}

}  // namespace pushdown::screens
