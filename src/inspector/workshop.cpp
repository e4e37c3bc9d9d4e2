#include "inspector/workshop.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/tuning_file.hpp"
#include "game/dials.hpp"
#include "inspector/solving.hpp"
#include "platform/platform.hpp"

namespace pushdown::inspector {
namespace {

using screens::LiveAttempt;
using screens::Pace;

/// With the folders themselves, which change when a file is added.
std::vector<Path> sprite_files(const Assets& assets) {
    std::vector<Path> files;
    for (const Path& folder : assets.places(assets.built_in / "sprites")) {
        files.push_back(folder);
        std::error_code absent;
        files.insert(files.end(), std::filesystem::directory_iterator{folder, absent}, {});
    }
    return files;
}

}  // namespace

Workshop::Workshop(screens::Screens& screens, Path preferences)
    : screens_(screens),
      preferences_(std::move(preferences)),
      saved_tuning_(tuning()),
      tuning_file_(screens.game.assets.places(screens.game.assets.tuning_file())),
      sprite_files_(sprite_files(screens.game.assets)) {}

void Workshop::pass(Seconds elapsed) {
    constexpr Seconds between_looks{0.25};
    if (slowness_ > 1) forfeit_time();
    if (solving_) keep_solving();
    since_look_ += elapsed;
    if (since_look_ < between_looks) return;
    since_look_ = {};
    reload();
}

void Workshop::use(Assets assets) {
    screens::Game& game = screens_.game;
    if (assets.own != game.assets.own || assets.origin != Assets::Origin::command_line) {
        Art art{assets};
        game.tuning = saved_tuning_ = assets.tuning();
        game.art = std::move(art);
        game.audio.use(assets);
        tuning_file_ = FileWatch{assets.places(assets.tuning_file())};
        sprite_files_ = FileWatch{sprite_files(assets)};
    }
    game.assets = std::move(assets);
}

void Workshop::reload() {
    screens::Game& game = screens_.game;
    if (tuning_file_.reload([&] { saved_tuning_ = game.assets.tuning(); })) retune(saved_tuning_);

    const Tuning before_slices = saved_tuning_;
    if (sprite_files_.reload([&] {
            Art art{game.assets};
            art.read_all();
            game.art = std::move(art);  // In place, since the views point into it.
            if (tuning_file_.problem().empty()) saved_tuning_ = game.assets.tuning();
        })) {
        if (saved_tuning_ != before_slices) retune(saved_tuning_);
        sprite_files_ = FileWatch{sprite_files(game.assets)};
        game.keep_up();  // Now, since a paused game has no next tick.
        forfeit_time();
    }
    if (game.attempts.live) reload_level(*game.attempts.live);

    game.notices.problem = game.attempts.live ? game.attempts.live->files.problem() : "";
    for (const FileWatch* watch : {&sprite_files_, &tuning_file_})
        if (!watch->problem().empty()) game.notices.problem = watch->problem();
}

void Workshop::reload_level(LiveAttempt& live) {
    screens::Game& game = screens_.game;
    Map map;
    const bool reloaded = live.files.reload([&] {
        map = read_map(game.assets.level(live.attempt.name()), game.assets);
        if (const auto lack = game.art.packaged_fonts.lack_in(map.level, map.scenery))
            map.warnings.push_back(*lack);
        game.art.read_cast(map.level);
        live.view = LevelView{game.art, std::move(map.scenery), live.subject()};
        live.attempt.replace_level(std::move(map.level));
    });
    if (!reloaded) return;
    live.files = FileWatch{game.assets.places(map.files)};
    live.view.cut(live.subject());
    game.notices.waiting.insert(game.notices.waiting.end(), map.warnings.begin(),
                                map.warnings.end());
    forfeit_time();
    if (solving_) solve_afresh();
}

LiveAttempt* Workshop::in_play() const {
    std::optional<LiveAttempt>& live = screens_.game.attempts.live;
    return live && screens_.machine().has<screens::Play>() ? &*live : nullptr;
}

void Workshop::forfeit_time() const {
    if (LiveAttempt* live = in_play()) live->timed = false;
}

bool Workshop::paused() const {
    return in_play() != nullptr && in_play()->pace != Pace::running;
}

void Workshop::close_menus() {
    if (!screens_.machine().has<screens::Pause>()) return;
    while (!screens_.machine().is<screens::Play>()) screens_.choose(screens::choice::Back{});
    in_play()->pace = Pace::paused;
}

void Workshop::set_paused(bool paused) {
    if (in_play() == nullptr) return;
    close_menus();
    if (paused != this->paused()) in_play()->grip.hold();
    in_play()->pace = paused ? Pace::paused : Pace::running;
    if (paused) forfeit_time();
}

void Workshop::seek(Ticks tick) {
    set_paused(true);
    if (LiveAttempt* live = in_play(); live != nullptr && tick != live->attempt.world().tick)
        live->seek(tick);
}

void Workshop::step() {
    set_paused(true);
    if (LiveAttempt* live = in_play()) live->pace = Pace::one_tick;
}

void Workshop::slow_down() {
    constexpr int slowest = 8;
    slowness_ = slowness_ == slowest ? 1 : slowness_ * 2;
}

void Workshop::switch_ability(std::string_view name) const {
    if (LiveAttempt* live = in_play()) live->switch_on(live->switched_on ^ Abilities::parse(name));
}

void Workshop::retune(const Tuning& tuning) {
    screens::Game& game = screens_.game;
    const bool changed = tuning != game.tuning;
    if (changed) forfeit_time();
    game.tuning = tuning;
    if (game.attempts.live) game.attempts.live->retune(tuning);
    if (changed && solving_) solve_afresh();
}

void Workshop::switch_solving() {
    if (solving_)
        solving_.reset();
    else
        solve_afresh();
}

void Workshop::solve_afresh() {
    solving_.reset();
    LiveAttempt* live = in_play();
    if (live == nullptr || live->attempt.world().cleared) return;
    set_paused(true);
    live->switch_on(live->switched_on);  // Which ends a replay, and any recorded future.
    // The tuning can change how a level begins, and nothing can be done with a dead hero.
    const Attempt& attempt = live->attempt;
    const Rules rules{screens_.game.saves.settings.rules.damage, live->switched_on};
    while (attempt.world().tick == Ticks{} || !attempt.world().hero.alive()) live->step({}, rules);
    solving_ = std::make_shared<Solving>(attempt, rules);
}

void Workshop::keep_solving() {
    constexpr Seconds each_frame{0.008};
    LiveAttempt* live = in_play();
    const bool searching = !solving_->over();
    if (live == nullptr || (searching && !solving_->starts_from(live->attempt.world()))) {
        solving_.reset();
        return;
    }
    solving_->work(each_frame);
    if (!searching || solving_->route() == nullptr) return;
    live->plan(*solving_->route(), solving_->rules());
    set_paused(false);
}

std::string Workshop::save_tuning() {
    const Assets& assets = screens_.game.assets;
    Path file = assets.tuning_file();
    try {
        assets.save(tuning());
        if (assets.origin == Assets::Origin::copied) {  // That folder will be removed.
            const std::string text = read_file(file, limits::tuning_bytes);
            file = numbered(preferences_ / file.filename());
            write_file(file, text);
        }
        saved_tuning_ = assets.tuning();
        retune(saved_tuning_);
        return "Saved " + to_text(platform::hand_over(std::filesystem::weakly_canonical(file)));
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string Workshop::save_recording() {
    if (in_play() == nullptr && !screens_.machine().is<screens::Results>())
        return "There is nothing to save outside a stage";
    if (preferences_.empty()) return "This system has no folder to save a recording in";
    const Attempt& attempt = screens_.game.attempts.live->attempt;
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
