#include "screens/game.hpp"

#include "formats/tuning_file.hpp"

namespace pushdown::screens {

Game::Game(Assets files, const Path& preferences)
    : assets(std::move(files)),
      tuning(read_tuning(assets.tuning())),
      art(assets.sprites()),
      saves(preferences),
      devices(saves.settings.bindings, preferences),
      audio(assets.folder) {}

void Game::start_round(std::string_view level, std::optional<Replay> replay) {
    std::optional<Round> before = std::exchange(round, std::nullopt);
    try {
        round.emplace(load_stage(assets, level), tuning, art, replay);
    } catch (const FileError&) {
        // After a broken edit, the last good version plays on.
        if (!before || before->attempt.name() != level) throw;
        round = std::move(before);
        round->restart(tuning, std::move(replay));
    }
}

StageRecord Game::record_of(std::size_t stage) const {
    return saves.progress.of(std::string{stage_names.at(stage)});
}

std::size_t Game::next_stage() const {
    for (std::size_t stage = 0; stage < stage_names.size(); ++stage)
        if (!record_of(stage).cleared) return stage;
    return 0;
}

ViewOptions Game::view_options() const {
    return {saves.settings.shake, saves.settings.flashes, saves.settings.stack_display};
}

Prompts Game::prompts() const {
    Prompts all{{"accept", devices.prompt(Menu::accept)},
                {"back", devices.prompt(Menu::back)},
                {"pause", devices.prompt(Menu::pause)}};
    for (const Button button : all_buttons) all.emplace(name(button), devices.prompt(button));
    return all;
}

int Page::drop() const {
    constexpr double length = 9;
    const double left = std::max(0.0, 1 - (age.count + blend) / length);
    return static_cast<int>(left * left * left * 60);
}

}  // namespace pushdown::screens
