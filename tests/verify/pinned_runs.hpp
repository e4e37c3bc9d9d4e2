// The two runs that are pinned for each stage, and how fair each must be. tools/record.cpp makes
// them.
#pragma once

#include "formats/file.hpp"
#include "solver/puzzle.hpp"

namespace pushdown {

struct PinnedRun {
    std::string_view folder;
    solver::Goal goal;
    Ticks least_slack;

    Path file(const std::string& stage) const {
        return to_path(PUSHDOWN_SOURCE_DIR) / folder / (stage + ".txt");
    }
};

inline constexpr PinnedRun parcel_run{"tests/replays", {.unhurt = true, .all_parcels = true}, {3}};
inline constexpr PinnedRun main_run{"assets/par", {.unhurt = true}, {5}};

}  // namespace pushdown
