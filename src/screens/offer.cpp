// A run that the player was sent, to watch or to race.
#include <fmt/format.h>

#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

std::vector<Item> offer_items(const Rehearsal& rehearsal) {
    if (rehearsal.match == Rehearsal::Match::different)
        return {{"Watch anyway", choice::Watch{}}, {"Title", choice::ToTitle{}}};
    return {{"Watch", choice::Watch{}}, {"Race", choice::Start{}}, {"Title", choice::ToTitle{}}};
}

std::string summary_of(const Script& run, const Rehearsal& rehearsal) {
    if (rehearsal.match == Rehearsal::Match::different)
        return "The game has changed since this run, so it no longer goes as it did.";
    std::string text = "Stops short of the exit";
    if (rehearsal.finish)
        text = fmt::format("Cleared in {}, with {} {}", format_time(rehearsal.finish),
                           rehearsal.hits_taken, rehearsal.hits_taken == 1 ? "hit" : "hits");
    if (run.rules != Rules{} || !run.switches.empty()) text += "\nIt uses an assist";
    if (!run.tunes.empty()) text += "\nIt has a tuning of its own";
    return text;
}

}  // namespace

void Offer::enter(Needs needs) try {
    level = run.level(needs.assets);
    const Level course = read_map(needs.assets.level(level), needs.assets).level;
    title = course.title;
    rehearsal.emplace(run, course, needs.tuning);
    show_level(needs);
    needs.audio.play_music(needs.assets.title_music);
} catch (const FileError& error) {
    needs.notices.warn(error.what());
}

void Offer::show_level(Needs needs) {
    late_files = needs.attempts.late_files(level);
    if (late_files.empty() && needs.attempts.try_start(level))
        needs.attempts.live->pose_for_picture();
}

auto Offer::update(Needs needs) -> Next<Title> {
    if (!rehearsal) return Title{};
    if (!late_files.empty() && !needs.attempts.delay_of(late_files.front())) show_level(needs);
    const std::vector<Item> items = offer_items(*rehearsal);
    needs.menu.move(cursor, items.size());
    if (needs.menu.pressed(Menu::back)) {
        needs.menu.choose(choice::ToTitle{});
    } else if (needs.menu.pressed(Menu::accept)) {
        needs.menu.choose(items[cursor.at].choice);
    }
    return stay;
}

auto Offer::on(NoNeeds, choice::Watch) const -> Next<Play> {
    return Play{level, run, run};
}

auto Offer::on(NoNeeds, choice::Start) const -> Next<Play> {
    return Play{level, {}, run};
}

auto Offer::on(NoNeeds, choice::ToTitle) -> Next<Title> {
    return Title{};
}

void Offer::draw(const Page& page, Needs needs) const {
    if (!rehearsal) return;
    constexpr int width = 200;
    const std::vector<Item> items = offer_items(*rehearsal);
    const std::vector<std::string> lines = page.wrap(summary_of(run.script(), *rehearsal), width);
    if (needs.attempts.live) draw_backdrop(page, *needs.attempts.live, 1);
    const Rect room =
        draw_dialog(page, "A run of " + page.fit(title, width - 60),
                    {width, static_cast<int>(lines.size() + items.size() + 1) * row_height + 8});
    Point at{middle, room.y + 3};
    for (const std::string& line : lines) {
        page.write(line, at, {colour::white, Align::centre});
        at.y += row_height;
    }
    draw_list(page, cursor, items, {room.x, at.y + 1}, room.width);
    page.write("F1 opens the inspector", {middle, room.y + room.height - 9},
               {colour::grey, Align::centre});
    draw_hints(page, "{accept} Select    {back} Title");
}

}  // namespace pushdown::screens
