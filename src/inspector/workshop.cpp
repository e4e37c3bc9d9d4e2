#include "inspector/workshop.hpp"

#include <fmt/format.h>

#include "formats/tuning_file.hpp"
#include "game/dials.hpp"
#include "platform/platform.hpp"

namespace pushdown::inspector {
namespace {

using screens::Pace;
using screens::Round;

std::vector<Path> files_in(const Path& folder) {
    return {std::filesystem::directory_iterator{folder}, {}};
}

}  // namespace

Workshop::Workshop(screens::Screens& screens, Path preferences)
    : screens_(screens),
      preferences_(std::move(preferences)),
      saved_tuning_(tuning()),
      tuning_file_({screens.game.assets.tuning()}),
      sprite_files_(files_in(screens.game.assets.sprites())) {}

void Workshop::pass(Seconds elapsed) {
    constexpr Seconds between_looks{0.25};
    if (slowness_ > 1) forfeit_time();
    since_look_ += elapsed;
    if (since_look_ < between_looks) return;
    since_look_ = {};
    reload();
}

void Workshop::reload() {
    screens::Game& game = screens_.game;
    if (tuning_file_.reload([&] { saved_tuning_ = read_tuning(game.assets.tuning()); }))
        retune(saved_tuning_);

    // Assigned in place, since the views point into it.
    if (sprite_files_.reload([&] { game.art = Art{game.assets.sprites()}; })) {
        sprite_files_ = FileWatch{files_in(game.assets.sprites())};
        forfeit_time();
    }
    if (game.round) reload_level(*game.round);

    game.problem = game.round ? game.round->files.problem() : "";
    for (const FileWatch* watch : {&sprite_files_, &tuning_file_})
        if (!watch->problem().empty()) game.problem = watch->problem();
}

void Workshop::reload_level(Round& round) {
    screens::Game& game = screens_.game;
    Map map;
    const bool reloaded = round.files.reload([&] {
        map = read_map(game.assets.level(round.attempt.name()));
        Level level = take_level(map);
        round.view = StageView{game.art, std::move(map.scenery), round.subject()};
        round.attempt.replace_level(std::move(level));
    });
    if (!reloaded) return;
    round.files = FileWatch{std::move(map.files)};
    round.view.cut(round.subject());
    game.notices.insert(game.notices.end(), map.warnings.begin(), map.warnings.end());
    forfeit_time();
}

Round* Workshop::stage() const {
    std::optional<Round>& round = screens_.game.round;
    return round && screens_.machine().has<screens::Play>() ? &*round : nullptr;
}

void Workshop::forfeit_time() const {
    if (Round* round = stage()) round->timed = false;
}

bool Workshop::paused() const {
    return stage() != nullptr && stage()->pace != Pace::running;
}

void Workshop::close_menus() {
    if (!screens_.machine().has<screens::Pause>()) return;
    while (!screens_.machine().is<screens::Play>()) screens_.go(pop);
    stage()->pace = Pace::paused;
}

void Workshop::set_paused(bool paused) {
    if (stage() == nullptr) return;
    close_menus();
    if (paused != this->paused()) stage()->grip.hold();
    stage()->pace = paused ? Pace::paused : Pace::running;
    if (paused) forfeit_time();
}

void Workshop::seek(Ticks tick) {
    set_paused(true);
    if (Round* round = stage(); round != nullptr && tick != round->attempt.world().tick)
        round->seek(tick);
}

void Workshop::step() {
    set_paused(true);
    if (Round* round = stage()) round->pace = Pace::one_tick;
}

void Workshop::slow_down() {
    constexpr int slowest = 8;
    slowness_ = slowness_ == slowest ? 1 : slowness_ * 2;
}

void Workshop::retune(const Tuning& tuning) {
    screens::Game& game = screens_.game;
    if (tuning != game.tuning) forfeit_time();
    game.tuning = tuning;
    if (game.round) game.round->retune(tuning);
}

std::string Workshop::save_tuning() {
    const Path file = screens_.game.assets.tuning();
    try {
        pushdown::save_tuning(file, tuning());
        saved_tuning_ = read_tuning(file);
        retune(saved_tuning_);
        return "Saved " + to_text(platform::hand_over(std::filesystem::weakly_canonical(file)));
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string Workshop::save_recording() {
    if (stage() == nullptr && !screens_.machine().is<screens::Results>())
        return "There is nothing to save outside a stage";
    if (preferences_.empty()) return "This system has no folder to save a recording in";
    const Attempt& attempt = screens_.game.round->attempt;
    forfeit_time();

    std::string caveat;
    if (const auto tick = attempt.edited_after())
        caveat =
            fmt::format("The level changed after tick {}, so a replay may differ.", tick->count);
    try {
        const Path folder = preferences_ / "recordings";
        std::filesystem::create_directories(folder);
        const Path file = numbered(folder / (to_path(attempt.name()).stem() += ".txt"));
        write_file(file, (caveat.empty() ? "" : "# " + caveat + "\n") +
                             format_script(attempt.recording()));
        return "Saved " + to_text(platform::hand_over(file)) +
               (caveat.empty() ? "" : "\n" + caveat);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

}  // namespace pushdown::inspector
