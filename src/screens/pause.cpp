// Pushed over Play, which waits beneath it.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr std::array<Item, 4> pause_items{{{"Resume", choice::Back{}},
                                           {"Options", choice::OpenOptions{}},
                                           {"Restart stage", choice::Retry{}},
                                           {"Quit to title", choice::ToTitle{}}}};

constexpr Rect menu_panel{4, 4, 124, 28 + pause_items.size() * row_height};
constexpr Rect arms_panel{4, menu_panel.height + 7, 124, 189 - menu_panel.height};
constexpr Rect body_panel{131, 4, 249, 192};

constexpr Point chart_room(Rect panel) {
    return {panel.width - 9, panel.height - 24};
}

/// Returns the top left of the room under the heading.
Point draw_headed(const Page& page, Rect panel, std::string_view heading, Pixel pixel) {
    panel.y -= page.drop();
    page.panel(panel);
    page.write(heading, {panel.x + panel.width / 2, panel.y + 7}, {pixel, Align::centre});
    page.canvas.fill({panel.x + 6, panel.y + 18, panel.width - 12, 1}, colour::slate);
    return {panel.x + 4, panel.y + 19};
}

}  // namespace

void Pause::enter(Needs needs) {
    needs.audio.set_music_level(MusicLevel::ducked);
}

void Pause::exit(Needs needs) {
    needs.audio.set_music_level(MusicLevel::full);
}

void Pause::update(Needs needs) {
    needs.menu.move(cursor, pause_items.size());
    if (needs.menu.pressed(Menu::back) || needs.menu.pressed(Menu::pause)) {
        needs.menu.choose(choice::Back{});
    } else if (needs.menu.pressed(Menu::accept)) {
        needs.menu.choose(pause_items[cursor.at].choice);
    }
}

auto Pause::on(NoNeeds, choice::OpenOptions) -> Next<Push<Options>> {
    return push(Options{});
}

auto Pause::on(Needs needs, choice::Retry) -> Next<Clear<Play>> {
    return clear(Play{needs.live.attempt.name(), {}, needs.live.challenge});
}

auto Pause::on(NoNeeds, choice::ToTitle) -> Next<Clear<Title>> {
    return clear(Title{});
}

void Pause::draw(const Page& page, Needs needs) const {
    if (!page.on_top) return;
    const World& world = needs.live.attempt.world();
    const Abilities all = world.abilities() | abilities_on_offer(needs.live.attempt.level());
    if (!charts || charts->abilities != all)
        charts = {all,
                  {page, body_type, all, chart_room(body_panel)},
                  {page, arms_type, all, chart_room(arms_panel)}};

    page.canvas.fill(page.canvas.image().bounds(), faded(colour::ink, 0.55));
    const Point menu = draw_headed(page, menu_panel, "Paused", colour::gold);
    draw_list(page, cursor, pause_items, menu + Point{2, 4}, menu_panel.width - 12);
    charts->body.draw(page, draw_headed(page, body_panel, "Body", colour::gold),
                      {world.abilities(), charts->body.present(world.hero.body), colour::gold});
    charts->arms.draw(page, draw_headed(page, arms_panel, "Arms", colour::cyan),
                      {world.abilities(), charts->arms.present(world.hero.arms), colour::cyan});
    draw_hints(page, "{accept} Select    {back} Resume");
}

}  // namespace pushdown::screens
