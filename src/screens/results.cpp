// How the stage went.
#include <fmt/format.h>

#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks first_row_time{20};
constexpr Ticks row_time{6};

/// A player who is still tapping jump has to stop for this long before the menu answers.
constexpr Ticks calm_time{24};

constexpr std::array<Item, 3> all_ways_on{
    {{"Continue", Choice::play}, {"Play again", Choice::retry}, {"Title", Choice::title}}};

/// Nothing follows a level of the player's own.
std::span<const Item> ways_on(const Game& game) {
    return std::span{all_ways_on}.subspan(stage_number(game.round->attempt.name()) ? 0 : 1);
}

struct Line {
    std::string_view icon;
    std::string_view label;
    std::string value;
};

std::vector<Line> lines_of(const Round& round) {
    const World& world = round.attempt.world();
    std::vector<Line> lines{{"clock", "Time", format_time(world.tick)},
                            {"heart", "Hits taken", std::to_string(world.score.hits_taken)},
                            {"bounce", "Longest chain", std::to_string(world.score.longest_chain)}};
    if (const std::size_t parcels = round.attempt.level().parcels.size(); parcels > 0)
        lines.push_back(
            {"parcel", "Parcels", fmt::format("{} of {}", world.parcels.size(), parcels)});
    return lines;
}

std::string verdict(const Game& game) {
    if (game.new_best_time) return "New best time!";
    if (!game.round->own) return "A replay sets no records";
    if (!game.round->timed) return "Assisted, so no best time";
    if (!game.round->shipped && stage_number(game.round->attempt.name()))
        return "Edited, so no best time";
    const auto best = game.saves.progress.of(game.round->attempt.name()).best_time;
    return best ? "Best: " + format_time(*best) : "";
}

}  // namespace

void Results::update(Game& game) {
    if (open()) {
        run_list(game, cursor, ways_on(game));
    } else if (game.pressed(Menu::accept)) {
        opens_at = std::max(opens_at, age + calm_time);
    }
    ++age;
}

void Results::draw(const Page& page) const {
    const Round& round = *page.game.round;
    const auto lines = lines_of(round);
    const auto choices = ways_on(page.game);
    draw_backdrop(page, 1);
    const Rect room =
        draw_dialog(page, page.fit(round.attempt.level().title, 100) + " cleared!",
                    {164, static_cast<int>(lines.size() + choices.size() + 1) * row_height + 8});
    int y = room.y;
    Ticks due = first_row_time;
    for (const Line& line : lines) {
        page.icon(line.icon, {room.x + 4, y + 2});
        page.write(line.label, {room.x + 17, y + 3}, {colour::silver});
        if (age >= due)
            page.write(line.value, {room.x + room.width - 4, y + 3}, {colour::white, Align::right});
        due = due + row_time;
        y += row_height;
    }
    if (age >= due)
        page.write(verdict(page.game), {middle, y + 4},
                   {page.game.new_best_time ? colour::gold : colour::grey, Align::centre});
    const Cursor nowhere{choices.size()};
    draw_list(page, open() ? cursor : nowhere, choices, {room.x, y + row_height + 7}, room.width);
    if (open()) draw_hints(page, "{accept} Select");
}

}  // namespace pushdown::screens
