// The list of stages, beside a picture of the selected one and the player's record in it.
#include <fmt/format.h>

#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr std::size_t stages_in_view = 12;
constexpr int list_width = 176;
constexpr Point picture_size{168, 84};

Image picture_of(StageSelect::Needs needs, const Stage& stage) {
    LiveAttempt live{load_map(needs.assets, stage.name), needs.tuning, needs.art};
    live.pose_for_picture();
    Canvas whole;
    live.view.draw({whole, needs.art, default_prompts()}, live.subject(),
                   {.stacks = false, .hud = false});
    const Point hero =
        live.view.viewpoint(live.subject()).on_screen(live.attempt.world().hero.mover);
    Canvas part{picture_size};
    const Point corner{std::clamp(hero.x - 44, 0, screen_size.x - picture_size.x),
                       std::clamp(hero.y - 68, 0, screen_size.y - picture_size.y)};
    part.draw(whole.image(), whole.image().bounds(),
              {-corner.x, -corner.y, screen_size.x, screen_size.y});
    return std::move(part).image();
}

/// The first stage of the act after the cursor's, or of the nearest that starts before the cursor.
std::size_t act_beside(const std::vector<Stage>& stages, std::size_t at, Menu way) {
    const int act = way == Menu::right ? stages[at].act + 1 : stages[at == 0 ? 0 : at - 1].act;
    const auto first = std::ranges::lower_bound(stages, act, {}, &Stage::act);
    return first == stages.end() ? stages.size() - 1 : first - stages.begin();
}

/// An icon for each, or a count if they are many, ending at `right`.
void draw_parcels(const Page& page, const Standing& standing, Point right) {
    const auto count = static_cast<int>(standing.parcels.size());
    if (count > 3) {
        page.write(fmt::format("{}/{}", standing.parcels_found(), count), right + Point{-2, 1},
                   {colour::gold, Align::right});
        return;
    }
    for (int index = 0; index < count; ++index)
        page.icon(standing.parcels[index] ? "parcel" : "parcel_empty",
                  right - Point{(count - index) * 11, 0});
}

void draw_details(const Page& page, const Standing& standing, Point at) {
    const StageRecord& record = standing.record;
    const int centre = at.x + picture_size.x / 2;
    const auto write = [&](std::string_view text, std::size_t most_lines, Pixel pixel) {
        for (const std::string& line : page.wrap(text, picture_size.x - 12, most_lines)) {
            page.write(line, {centre, at.y}, {pixel, Align::centre});
            at.y += Painter::line_height;
        }
    };
    write(standing.title, 2, colour::gold);
    if (!record.cleared) return;
    at.y += 2;
    page.icon("clock", {centre - 62, at.y - 1});
    page.write(format_time(record.best_time), {centre - 49, at.y}, {colour::silver});
    page.icon("heart", {centre + 12, at.y - 1});
    page.write("Hits: " + (record.fewest_hits ? std::to_string(*record.fewest_hits) : "-"),
               {centre + 25, at.y}, {colour::silver});
    at.y += Painter::line_height + 3;
    write(standing.stage->caption, 3, colour::grey);
}

}  // namespace

void StageSelect::enter(Needs needs) {
    table = {needs.assets, needs.tuning, needs.records, stages_in_view};
    cursor.at = &needs.records.next_stage() - needs.assets.stages.data();
    table.reveal(cursor.at);
    take_picture(needs);
}

void StageSelect::take_picture(Needs needs) {
    Standing& standing = table.read(cursor.at);
    picture.reset();
    late_files = needs.attempts.late_files(standing.stage->name);
    if (!late_files.empty()) return;
    try {
        picture = picture_of(needs, *standing.stage);
        standing.problem.clear();
    } catch (const FileError& error) {
        standing.problem = error.what();
    }
}

void StageSelect::update(Needs needs) {
    table.read_next();
    MenuControls& menu = needs.menu;
    const std::vector<Stage>& stages = needs.assets.stages;
    const std::size_t before = cursor.at;
    menu.move(cursor, stages.size());
    for (const Menu way : {Menu::left, Menu::right})
        if (menu.pressed(way)) menu.move_to(cursor, act_beside(stages, cursor.at, way));
    menu.scroll(table.scroll);
    if (menu.steered()) table.reveal(cursor.at);

    if (!late_files.empty() && !needs.attempts.delay_of(late_files.front())) take_picture(needs);
    // Before a start too: its files may have been mended or broken since the picture was taken.
    if (cursor.at != before || menu.pressed(Menu::accept)) take_picture(needs);
    if (menu.pressed(Menu::back)) menu.choose(choice::Back{});
    if (!menu.pressed(Menu::accept)) return;
    const bool open = needs.records.is_open(stages[cursor.at]);
    if (open && (picture || !late_files.empty())) {
        menu.choose(choice::Start{});
        return;
    }
    if (open) needs.notices.warn(table.standings[cursor.at].problem);
    needs.audio.play("deflect"_sound);
}

auto StageSelect::on(Needs needs, choice::Start) const -> Next<Clear<Play>> {
    return clear(Play{needs.assets.stages[cursor.at].name});
}

void StageSelect::draw(const Page& page, Needs needs) const {
    const Rect room = draw_dialog(page, "The Stack",
                                  {list_width + 10 + picture_size.x, stages_in_view * row_height});
    table.draw(page, {room.x, room.y}, list_width, [&](std::size_t index, Point at) {
        const Standing& standing = table.standings[index];
        const bool open = needs.records.is_open(*standing.stage);
        draw_row(page, "", at, list_width, cursor, index);
        const Pixel lit = index == cursor.at ? colour::white : colour::silver;
        page.write(page.fit(standing.title, list_width - 66), at + Point{17, 3},
                   {open ? lit : colour::grey});
        if (standing.record.cleared && index != cursor.at) page.icon("tick", at + Point{4, 2});
        if (open) {
            draw_parcels(page, standing, at + Point{list_width - 3, 2});
        } else {
            page.icon("lock", at + Point{list_width - 14, 2});
        }
    });

    const Standing& standing = table.standings[cursor.at];
    const bool open = needs.records.is_open(*standing.stage);
    const Rect frame{room.x + list_width + 9, room.y + 1, picture_size.x, picture_size.y};
    page.canvas.fill(frame.grown(1), colour::ink);
    if (picture) {
        page.canvas.draw(*picture, picture->bounds(), frame,
                         {.tint = open ? Paint{}.tint : colour::slate});
    } else {
        page.write(late_files.empty() ? "Cannot load" : "Loading",
                   {frame.x + frame.width / 2, frame.y + 38}, {colour::gold, Align::centre});
    }
    page.offer({frame, {Menu::accept}});
    draw_details(page, standing, {frame.x, frame.y + frame.height + 6});
    draw_hints(page,
               open ? "{accept} Play    {back} Back" : "Clear the stage before it    {back} Back");
}

}  // namespace pushdown::screens
