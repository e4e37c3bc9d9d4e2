// Pushed over Play, which waits beneath it.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr std::array<Item, 4> pause_items{{{"Resume", choice::Back{}},
                                           {"Options", choice::OpenOptions{}},
                                           {"Restart stage", choice::Retry{}},
                                           {"Quit to title", choice::ToTitle{}}}};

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
    return clear(Play{needs.attempt.name()});
}

auto Pause::on(NoNeeds, choice::ToTitle) -> Next<Clear<Title>> {
    return clear(Title{});
}

void Pause::draw(const Page& page, NoNeeds) const {
    if (!page.on_top) return;
    const Rect room = draw_dialog(page, "Paused", {116, pause_items.size() * row_height});
    draw_list(page, cursor, pause_items, {room.x, room.y}, room.width);
    draw_hints(page, "{accept} Select    {back} Resume");
}

}  // namespace pushdown::screens
