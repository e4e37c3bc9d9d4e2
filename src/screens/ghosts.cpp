#include "screens/ghosts.hpp"

#include <fmt/format.h>

#include "attempt/best_runs.hpp"

namespace pushdown::screens {

void Ghosts::start_race(LiveAttempt& live, GhostChoice choice) {
    live.race.reset();
    if (live.challenge) {
        race_challenge(live);
        return;
    }
    const std::string& stage = live.attempt.name();
    if (!live.own || assets_.stage(stage) == nullptr) return;

    std::error_code unknown;
    if (choice == GhostChoice::best && !preferences_.empty()) {
        const Path file = best_run_file(preferences_, stage);
        if (exists(file, unknown)) race_file(live, file, "your ghost");
    } else if (choice == GhostChoice::par && exists(assets_.par(stage), unknown)) {
        race_file(live, assets_.par(stage), "par");
    } else if (choice == GhostChoice::par) {
        warn_once(fmt::format("The stage {} has no par run to race.", stage));
    }
}

void Ghosts::race_challenge(LiveAttempt& live) {
    Ghost ghost{*live.challenge, live.attempt.level(), live.attempt.tuning()};
    const bool watched = live.replay && live.replay->script() == live.challenge->script();
    if (ghost.rehearsal().match == Rehearsal::Match::different) {
        notices_.warn(fmt::format("The game or the level has changed since this run, so {}.",
                                  watched ? "this is not how it went" : "its ghost is not shown"));
        return;
    }
    if (ghost.rehearsal().match == Rehearsal::Match::unknown)
        warn_once(
            "This run is from version 1, so the game cannot tell if it still goes as it did.");
    if (!watched) live.race.emplace("the ghost", std::move(ghost), art_, live.attempt);
}

void Ghosts::race_file(LiveAttempt& live, const Path& file, std::string_view name) try {
    Ghost ghost{Replay::read(file), live.attempt.level(), live.attempt.tuning()};
    if (ghost.rehearsal().match == Rehearsal::Match::same) {
        live.race.emplace(name, std::move(ghost), art_, live.attempt);
    } else {
        warn_once(fmt::format("The game has changed under {}, so it is not shown. {} is kept.",
                              name, to_text(file.parent_path().filename() / file.filename())));
    }
} catch (const FileError& error) {
    warn_once(fmt::format("No ghost is shown: {}", error.what()));
}

void Ghosts::keep_if_best(const Attempt& attempt) try {
    if (!preferences_.empty()) pushdown::keep_if_best(preferences_, attempt);
} catch (const std::runtime_error&) {
    warn_once("Cannot keep this run as a ghost: the folder is missing, read-only or full.");
}

void Ghosts::warn_once(const std::string& warning) {
    if (told_.insert(warning).second) notices_.warn(warning);
}

}  // namespace pushdown::screens
