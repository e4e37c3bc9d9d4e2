// The game's own stages and recordings.
#pragma once

#include "attempt/replay.hpp"
#include "attempt/stage.hpp"
#include "verify/pinned_runs.hpp"

namespace pushdown {

inline const Assets& shipped_assets() {
    static const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    return assets;
}

inline Replay shipped_replay(std::string_view stage) {
    return Replay::read(parcel_run.file(std::string{stage}));
}

}  // namespace pushdown
