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

void Game::tell(const std::string& warning) {
    if (std::ranges::count(notices, warning) > 0) return;
    std::fprintf(stderr, "warning: %s\n", warning.c_str());
    notices.push_back(warning);
}

void Game::start_round(std::string_view level, std::optional<Replay> replay) try {
    round = Round{load_stage(assets, level), tuning, art, replay};
} catch (const FileError&) {
    // After a broken edit, the last good version plays on.
    if (!round || round->attempt.name() != level) throw;
    round->restart(tuning, std::move(replay));
}

bool Game::try_round(std::string_view level, std::optional<Replay> replay) try {
    start_round(level, std::move(replay));
    return true;
} catch (const FileError& error) {
    tell(error.what());
    return false;
}

void Game::start_demo() {
    const Replay demo = Replay::read(assets.attract());
    for (const std::string_view stage : stage_names)
        if (try_round(stage, demo)) return;
    start_round(round ? round->attempt.name() : std::string{stage_names.front()}, demo);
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
