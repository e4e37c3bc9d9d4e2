// How the attempt went.
#include <fmt/format.h>

#include "formats/link.hpp"
#include "platform/links.hpp"
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks first_row_time{20};
constexpr Ticks row_time{6};

/// A player who is still tapping jump has to stop for this long before the menu answers.
constexpr Ticks calm_time{24};

struct Line {
    std::string_view icon;
    std::string label;
    std::string value;
    Pixel colour = colour::white;
};

std::vector<Line> lines_of(const LiveAttempt& live) {
    const World& world = live.attempt.world();
    std::vector<Line> lines{{"clock", "Time", format_time(world.tick)},
                            {"heart", "Hits taken", std::to_string(world.score.hits_taken)},
                            {"bounce", "Longest chain", std::to_string(world.score.longest_chain)}};
    if (const std::size_t parcels = live.attempt.level().parcels.size(); parcels > 0)
        lines.push_back(
            {"parcel", "Parcels", fmt::format("{} of {}", world.parcels.size(), parcels)});
    if (const auto lost = live.race ? live.race->split(world) : std::nullopt)
        lines.insert(lines.begin() + 1, {"clock", fmt::format("Against {}", live.race->name()),
                                         format_split(*lost), split_colour(*lost)});
    return lines;
}

std::string verdict(const LiveAttempt& live, const Records& records, const Assets& assets) {
    if (!live.own) return "A replay sets no records";
    if (records.is_early(live)) return "Not open yet, so no records";
    if (!live.timed) return "Assisted, so no best time";
    const Stage* stage = assets.stage(live.attempt.name());
    if (stage == nullptr) return "";
    if (live.edited) return "Edited, so no best time";
    const auto best = records.of(*stage).best_time;
    return best ? "Best: " + format_time(best) : "";
}

}  // namespace

auto Outro::on(NoNeeds, choice::ToTitle) -> Next<Title> {
    return Title{};
}

std::vector<Item> Results::items(Needs needs) const {
    const LiveAttempt& live = needs.live;
    std::vector<Item> all;
    // Nothing follows a level of the player's own, and a challenge is no way past a stage.
    const Stage* stage = needs.assets.stage(live.attempt.name());
    if (stage != nullptr && (!live.challenge || needs.records.of(*stage).cleared))
        all.push_back({"Continue", choice::Start{}});
    all.push_back({live.challenge && !live.own ? "Race it" : "Play again", choice::Retry{}});
    all.push_back({"Title", choice::ToTitle{}});
    if (needs.assets.built_in_level(live.attempt.name()))
        all.push_back({link_copied && link_copied() ? "Link copied" : "Copy a link to this run",
                       choice::CopyLink{}});
    return all;
}

void Results::update(Needs needs, fsm::Age<Ticks> age) {
    const bool accepted = needs.menu.pressed(Menu::accept);
    if (open(age.time)) {
        const std::vector<Item> choices = items(needs);
        needs.menu.move(cursor, choices.size());
        if (accepted) needs.menu.choose(choices[cursor.at].choice);
    } else if (accepted) {
        opens_at = std::max(opens_at, age.time + calm_time);
    }
}

auto Results::on(Needs needs, choice::Start) -> Next<Play, ActBreak, Ending> {
    const Stage* stage = needs.assets.stage(needs.live.attempt.name());
    if (stage == nullptr) return stay;
    if (stage == &needs.assets.finale()) return Ending{stage};
    const Stage* next = needs.assets.after(*stage);
    if (next == nullptr || next->act != stage->act) return ActBreak{stage->act, next};
    return Play{next->name};
}

auto Results::on(Needs needs, choice::Retry) -> Next<Play> {
    return Play{needs.live.attempt.name(), {}, needs.live.challenge};
}

void Results::on(Needs needs, choice::CopyLink) try {
    const std::string address = platform::page_address();
    link_copied = platform::copy_link(address + format_link(needs.live.attempt.recording()));
    if (address.empty())
        needs.notices.waiting = {
            "Put it after the address of the game's page, or give it in quotes to pushdown "
            "--replay or --ghost."};
} catch (const std::runtime_error& error) {
    needs.notices.warn(error.what());
}

void Results::draw(const Page& page, Needs needs) const {
    const LiveAttempt& live = needs.live;
    const auto lines = lines_of(live);
    const auto choices = items(needs);
    draw_backdrop(page, live, 1);
    const Rect room =
        draw_dialog(page, page.fit(live.attempt.level().title, 100) + " cleared!",
                    {180, static_cast<int>(lines.size() + choices.size() + 1) * row_height + 8});
    int y = room.y;
    Ticks due = first_row_time;
    for (const Line& line : lines) {
        page.icon(line.icon, {room.x + 4, y + 2});
        page.write(line.label, {room.x + 17, y + 3}, {colour::silver});
        if (page.age >= due)
            page.write(line.value, {room.x + room.width - 4, y + 3}, {line.colour, Align::right});
        due = due + row_time;
        y += row_height;
    }
    if (page.age >= due)
        page.write(new_best_time ? "New best time!" : verdict(live, needs.records, needs.assets),
                   {middle, y + 4}, {new_best_time ? colour::gold : colour::grey, Align::centre});
    const Cursor nowhere{choices.size()};
    draw_list(page, open(page.age) ? cursor : nowhere, choices, {room.x, y + row_height + 7},
              room.width);
    if (open(page.age)) draw_hints(page, "{accept} Select");
}

}  // namespace pushdown::screens
