#include "attempt/best_runs.hpp"

#include "attempt/ghost.hpp"

namespace pushdown {
namespace {

/// Nothing unless it clears the attempt's level as it was recorded, under the same tuning and
/// rules.
std::optional<Ticks> comparable_time(const Path& file, const Attempt& attempt) try {
    const Replay replay = Replay::read(file);
    const Script& theirs = replay.script();
    const Script& mine = attempt.script();
    if (theirs.tunes != mine.tunes || theirs.rules != mine.rules ||
        theirs.switches != mine.switches)
        return std::nullopt;
    return Rehearsal{replay, attempt.level(), attempt.tuning()}.finish;
} catch (const FileError&) {
    return std::nullopt;
}

}  // namespace

Path best_run_file(const Path& preferences, const std::string& stage) {
    return preferences / "best" / to_path(stage + ".txt");
}

void keep_if_best(const Path& preferences, const Attempt& attempt) {
    const Path file = best_run_file(preferences, attempt.name());
    create_directories(file.parent_path());
    const FolderLock lock{preferences};
    if (exists(file)) {
        const auto time = comparable_time(file, attempt);
        if (time && *time <= attempt.world().tick) return;
        if (!time) std::filesystem::rename(file, numbered(file));
    }
    write_file(file, format_script(attempt.recording()));
}

}  // namespace pushdown
