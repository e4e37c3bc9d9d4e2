#include "screens/game.hpp"

#include "formats/tuning_file.hpp"

namespace pushdown::screens {
namespace {

std::vector<ObjectId> parcels_in(const Assets& assets, const std::string& stage) try {
    if (assets.stage(stage) == nullptr) return {};
    return parcel_ids(read_map(assets.level(stage), assets).level);
} catch (const FileError&) {
    return {};
}

}  // namespace

Game::Game(Assets files, const Path& preferences, MenuControls::Send send)
    : assets(std::move(files)),
      tuning(assets.tuning()),
      art(assets),
      saves(preferences,
            [launched = assets](const std::string& stage) { return parcels_in(launched, stage); }),
      devices(saves.settings.bindings, preferences),
      audio(assets),
      menu(input, audio, std::move(send)),
      ghosts(assets, art, notices, preferences) {
    audio.set_volumes(saves.settings.music, saves.settings.sound);  // A tune starts before a tick.
}

void Game::keep_up() {
    audio.keep_up();
    notices.warn(audio.take_problems());
    if (art.missing == lacks_told) return;
    std::vector<std::string> news = art.missing;
    std::erase_if(news, [&](const auto& each) { return std::ranges::count(lacks_told, each) > 0; });
    lacks_told = art.missing;
    notices.warn(news);
}

Prompts Game::prompts() const {
    Prompts all{{"accept", devices.prompt(Menu::accept)},
                {"back", devices.prompt(Menu::back)},
                {"pause", devices.prompt(Menu::pause)}};
    for (const Button button : all_buttons) all.emplace(name(button), devices.prompt(button));
    return all;
}

}  // namespace pushdown::screens
