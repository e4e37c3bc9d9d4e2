// Pushed over a stage, which waits beneath it.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr std::array<Item, 4> pause_items{{{"Resume", Choice::back},
                                           {"Options", Choice::options},
                                           {"Restart stage", Choice::retry},
                                           {"Quit to title", Choice::title}}};

}  // namespace

void Pause::enter(Game& game) {
    game.audio.set_music_level(MusicLevel::ducked);
}

void Pause::exit(Game& game) {
    game.audio.set_music_level(MusicLevel::full);
}

void Pause::update(Game& game) {
    run_list(game, cursor, pause_items);
    if (game.pressed(Menu::back) || game.pressed(Menu::pause)) choose(game, Choice::back);
}

void Pause::draw(const Page& page) const {
    if (!page.on_top) return;
    const Rect room = draw_dialog(page, "Paused", {116, pause_items.size() * row_height});
    draw_list(page, cursor, pause_items, {room.x, room.y}, room.width);
    draw_hints(page, "{accept} Select    {back} Resume");
}

}  // namespace pushdown::screens
