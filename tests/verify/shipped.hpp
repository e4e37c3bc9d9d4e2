// The game's own stages and recordings.
#pragma once

#include "attempt/replay.hpp"
#include "attempt/stage.hpp"

namespace pushdown {

inline const Assets& shipped_assets() {
    static const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    return assets;
}

inline Replay shipped_replay(std::string_view stage) {
    return Replay::read(to_path(PUSHDOWN_SOURCE_DIR) / "tests/replays" /
                        (std::string{stage} + ".txt"));
}

}  // namespace pushdown
