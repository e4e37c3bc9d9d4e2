// The way home: the stages pop off the stack one by one, back up to the rooftops.
#include <fmt/format.h>

#include "screens/states.hpp"
#include "view/hud.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks floor_time{170};
constexpr int wipe_ticks = 13;

void draw_totals(const Page& page, const Records& records, const Assets& assets) {
    std::size_t parcels = 0;
    std::optional<Ticks> time = Ticks{};
    for (const Stage& stage : assets.stages) {
        const StageRecord record = records.of(stage);
        parcels += record.parcels.size();
        time = time && record.best_time ? std::optional{*time + *record.best_time} : std::nullopt;
    }
    constexpr Rect panel{222, 92, 148, 66};
    const Sheet& logo = page.art.logo;
    draw_frame(page.canvas, logo, logo.frame("logo"), {middle, 44}, Anchor::centre);
    page.panel(panel);
    page.write("Thank you for playing", {panel.x + panel.width / 2, panel.y + 8},
               {colour::gold, Align::centre});
    page.icon("parcel", {panel.x + 9, panel.y + 22});
    page.write(fmt::format("Parcels found: {}", parcels), {panel.x + 22, panel.y + 23});
    page.icon("clock", {panel.x + 9, panel.y + 35});
    page.write("Total time: " + (time ? format_time(*time) : "-:--.--"),
               {panel.x + 22, panel.y + 36});
    page.write("{accept} Title", {panel.x + panel.width / 2, panel.y + 51},
               {colour::silver, Align::centre});
}

}  // namespace

void Ending::enter(Needs needs) {
    needs.audio.play_music(needs.assets.ending_music);
    floor = needs.assets.stages.size() - 1;
}

bool Ending::at_top() const {
    return floor == 0 && on_floor > floor_time;
}

void Ending::update(Needs needs) {
    needs.attempts.live->step({}, {Damage::off});
    if (needs.menu.pressed(Menu::accept) && at_top()) needs.menu.choose(choice::ToTitle{});
    if (needs.menu.pressed(Menu::accept))
        on_floor = std::max(on_floor, floor_time - Ticks{wipe_ticks});
    if (++on_floor <= floor_time || floor == 0) return;
    needs.attempts.try_start(needs.assets.stages[--floor].name);
    on_floor = {};
}

void Ending::draw(const Page& page, Needs needs) const {
    draw_backdrop(page, *needs.attempts.live, page.blend);
    if (at_top()) draw_totals(page, needs.records, needs.assets);

    for (std::size_t level = 0; level <= floor; ++level) {
        const Rect card{8, screen_size.y - 23 - static_cast<int>(level) * 16, 62, 17};
        page.panel(card, level == floor ? "panel_lit" : "panel");
        page.write(needs.assets.stages[level].name, {card.x + card.width / 2, card.y + 6},
                   {level == floor ? colour::white : colour::grey, Align::centre, Font::small});
    }
    page.panel({74, screen_size.y - 23, screen_size.x - 82, 17});
    page.write(needs.assets.stages[floor].caption.substr(0, on_floor.count),
               {84, screen_size.y - 18});

    const double time = on_floor.count + page.blend;
    if (floor + 1 < needs.assets.stages.size() && time < wipe_ticks)
        draw_wipe(page.canvas, 1 + time / wipe_ticks);
    if (floor > 0)
        draw_wipe(page.canvas, std::clamp(1 - (floor_time.count - time) / wipe_ticks, 0.0, 1.0));
}

}  // namespace pushdown::screens
