#include "screens/game.hpp"

#include "formats/tuning_file.hpp"

namespace pushdown::screens {

Game::Game(Assets files, const Path& preferences, MenuControls::Send send)
    : assets(std::move(files)),
      tuning(assets.tuning()),
      art(assets),
      saves(preferences),
      devices(saves.settings.bindings, preferences),
      audio(assets),
      menu(input, audio, std::move(send)) {
    notices.warn(art.missing);
}

Prompts Game::prompts() const {
    Prompts all{{"accept", devices.prompt(Menu::accept)},
                {"back", devices.prompt(Menu::back)},
                {"pause", devices.prompt(Menu::pause)}};
    for (const Button button : all_buttons) all.emplace(name(button), devices.prompt(button));
    return all;
}

}  // namespace pushdown::screens
