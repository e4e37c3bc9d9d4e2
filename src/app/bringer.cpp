#include "app/bringer.hpp"

#include "attempt/brought.hpp"
#include "platform/delay.hpp"
#include "platform/host.hpp"

namespace pushdown {
namespace {

/// Reads what a screen would, so that a fault is found while the player's attempt still stands.
void require_playable(const std::string& level, const Assets& assets) {
    const Map map = read_map(assets.level(level), assets);
    for (const Scenery::Picture& picture : map.scenery.pictures)
        if (!platform::delay_of(picture.file)) read_image(picture.file);  // A late one is shipped.
    read_script(assets.attract());
}

}  // namespace

void Bringer::pass() {
    screens::Notices& notices = workshop_.screens().game.notices;
    std::optional<Drop> drop;
    const auto refuse = [&](const std::string& cause) {
        notices = {};
        notices.warn(drop ? drop->shortened(cause) : cause);
    };
    try {
        const std::vector<Path> dropped = drops_.take();
        if (dropped.empty()) return;
        play(drop.emplace(dropped,
                          platform::in_browser ? Drop::Holds::copies : Drop::Holds::originals));
    } catch (const std::bad_alloc&) {
        refuse("there is not enough memory for that");
    } catch (const std::exception& error) {
        refuse(error.what());
    }
}

void Bringer::play(Drop& drop) {
    screens::Screens& screens = workshop_.screens();
    screens::Game& game = screens.game;
    Brought brought = make_sense_of(drop, launched_, game.assets);
    require_playable(brought.level, brought.assets.value_or(game.assets));
    if (brought.assets) workshop_.use(*brought.assets);

    game.notices = {};
    if (!drop.assets.empty()) game.notices.warn(game.art.missing);
    game.lacks_told = game.art.missing;
    if (brought.replay) {
        screens.offer(std::move(*brought.replay));
    } else {
        screens.go(clear(screens::Play{brought.level}));
    }
    if (!brought.remark.empty()) game.notices.waiting.push_back(brought.remark);
    for (std::string& notice : game.notices.waiting) notice = drop.shortened(notice);
    if (brought.assets) in_use_ = std::move(drop);
}

}  // namespace pushdown
